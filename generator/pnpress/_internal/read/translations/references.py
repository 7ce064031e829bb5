"""References in an edition: they name records as the original does, and print the new names."""

import re
from collections.abc import Mapping

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Ref, fold, standing_for
from pnpress._internal.model.names import REFERENCE, Index, plain_words, split_kind, without_page
from pnpress._internal.model.pack import Game
from pnpress._internal.model.parameters import reworded_argument
from pnpress._internal.model.records import Record, Rule, split_pattern

_SYNTAX = re.compile(r"[\[\]|]")


class References:
    """Rewrites them. One that names nothing, or several things, is left for the checks."""

    def __init__(self, game: Game, names: Mapping[int, Text], wording: Mapping[str, str]) -> None:
        """`names` are translations, by the id of their record; `wording` is by folded source."""
        self._index, self._names, self._wording = game.index, names, wording
        records = (*game.system.core_rules, *game.records)
        renamed = [
            (record.model_copy(update={"name": str(names[id(record)]), "aka": ()}), record)
            for record in records
            if id(record) in names
        ]
        self._new_index = Index(copy for copy, _ in renamed)
        self._originals = {id(copy): record for copy, record in renamed}

    def listed(self, ref: Ref) -> Text:
        """A name in a field."""
        words = self._new_words(ref, ref.kinds)
        return standing_for(ref, Text(words, ref.place)) if words else ref

    def in_prose(self, text: str, source: str | None = None) -> str:
        """`source` is given if the text is a translation, which may use either name."""
        if "[[" not in text:
            return text
        cited = {fold(match[1]): match[1] for match in REFERENCE.finditer(source or "")}

        def rewritten(match: re.Match[str]) -> str:
            name, shown = match[1].strip(), match[2]
            may_be_new = source is not None and fold(name) not in cited
            if may_be_new and (old := self._old_name(name, list(cited.values()))):
                return f"[[{old}|{shown or split_kind(without_page(name))[1]}]]"
            words = "" if shown else self._new_words(name, ())
            return f"[[{name}|{_SYNTAX.sub('', plain_words(words))}]]" if words else match[0]

        return REFERENCE.sub(rewritten, text)

    def _new_words(self, name: str, kinds: tuple[str, ...]) -> str:
        """What an original reference now prints. Empty if that has not changed."""
        found, argument = self._index.matches(name, kinds)
        if len(found) != 1:
            return ""
        [record] = found
        new_name = self._names.get(id(record), record.name)
        if not isinstance(record, Rule) or not record.pattern:
            return "" if new_name == record.name or argument is not None else str(new_name)
        new_argument = argument and reworded_argument(argument, new_name, self._word)
        if new_name == record.name and new_argument == argument:
            return ""
        title = split_pattern(new_name)[0]
        return f"{title} ({new_argument})" if new_argument else str(title)

    def _word(self, word: str) -> str:
        return self._wording.get(fold(word), word)

    def _old_name(self, name: str, cited: list[str]) -> str:
        """For a reference by a translated name. Of namesakes, it means the one in `cited`."""
        copies, argument = self._new_index.matches(name)
        found: list[Record] = [self._originals[id(copy)] for copy in copies]
        if len(found) > 1:
            known = {id(self._index.find(each)) for each in cited}
            found = [record for record in found if id(record) in known]
        if len(found) != 1 or _SYNTAX.search(found[0].title):
            return ""
        page = "" if without_page(name) == name else "page:"
        return f"{page}{found[0].kind}:{found[0].title}" + (f" ({argument})" if argument else "")
