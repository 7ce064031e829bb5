"""A game with its translations put in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from pnpress._internal.base.diagnostics import Text, quoted
from pnpress._internal.model.editions import Alias, TranslatedGame, with_fields
from pnpress._internal.model.fields import Prose, Ref, fold, original, prose, standing_for
from pnpress._internal.model.names import names_of
from pnpress._internal.model.pack import Game, Header
from pnpress._internal.model.records import PLACEHOLDER, Domain, Record, Rule, split_pattern
from pnpress._internal.read.labels import overridden
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.translations.matching import Match, Matches
from pnpress._internal.read.translations.passages import Passage, reworded
from pnpress._internal.read.translations.references import References
from pnpress._internal.read.translations.sheets import Row
from pnpress._internal.read.values import Values

_SLOT = re.compile(r"\{\w+\}")


def edition_of(game: Game, matches: Matches, reading: Reading) -> TranslatedGame:
    """It has an id of its own, so that its files never replace the original's."""
    language = reading.options.language
    translator = _Translator(game, matches, reading)
    header = translator.header(game.header)
    labels = overridden(header.labels, dict(_labels(matches.label_rows[::-1], reading)))
    ending = f"-{language}"
    parts: dict[str, Any] = {each.name: getattr(game, each.name) for each in fields(Game)}
    parts |= {
        "id": game.id if game.id.lower().endswith(ending.lower()) else game.id + ending,
        "header": header.model_copy(update={"language": Text(language), "labels": labels}),
        "records": tuple(map(translator.record, game.records)),
        "columns": translator.columns(game.columns),
    }
    edition = TranslatedGame(**parts, wording=translator.wording)
    if not game.loose:  # a plain deck may well have several cards of one title
        _report_namesakes(edition, reading)
    return edition


class _Translator:
    """Gives each passage its new text. Names are settled first, since references print them."""

    def __init__(self, game: Game, matches: Matches, reading: Reading) -> None:
        self._reading, self._taken_names = reading, game.index.by_name
        self._matches = {id(match.passage.text): match for match in matches.found}
        values = {name: self._as_written(text) for name, text in game.header.values.items()}
        self._values = Values(values, reading, game.loose)
        self._words: dict[int, Text] = {}  # by the id of their source, as are the next
        self._finished: dict[int, Text] = {}
        self.wording: dict[str, Text] = {}
        for match in matches.found:
            source = match.passage.text
            if not isinstance(source, Ref) and (words := self._filled(match)):
                self._words[id(source)] = words
                if not match.passage.is_literal and "[[" not in words:
                    self.wording.setdefault(fold(source), standing_for(source, words))
        records = (*game.system.core_rules, *game.records)
        for rule in records:
            if isinstance(rule, Rule) and id(rule.name) in self._words:
                self._words[id(rule.name)] = _with_pattern(
                    self._words[id(rule.name)], rule, reading
                )
        names = {
            id(record): standing_for(record.name, words)
            for record in records
            if (words := self._words.get(id(record.name)))
        }
        self._references = References(game, names, self.wording)

    def _as_written(self, text: Text) -> Text:
        match = self._matches.get(id(text))
        return (match.words or match.written) if match else text

    def _filled(self, match: Match) -> Text | None:
        """Its new words, with named values filled in. None if they are as they were."""
        source = match.passage.text
        if not match.words and match.written is source:
            return None
        words: Text = self._values.fill(match.words or match.written)
        if isinstance(source, Prose):
            return prose(words)
        if "[[" in words and "]]" in words:
            message = f"{quoted(words)} can't hold a [[reference]]"
            self._reading.report("bad-value", words.place, message, "remove the double brackets")
            return None
        return Text(" ".join(words.split()), words.place) if match.passage.is_label else words

    def _change(self, passage: Passage) -> Text:
        if id(passage.text) not in self._finished:
            self._finished[id(passage.text)] = self._new_text(passage)
        return self._finished[id(passage.text)]

    def _new_text(self, passage: Passage) -> Text:
        source = passage.text
        if isinstance(source, Ref):
            return self._references.listed(source)
        words = self._words.get(id(source), source)
        if isinstance(source, Prose):
            is_translation = words.place != source.place
            linked = self._references.in_prose(words, source if is_translation else None)
            words = Text(linked, words.place)
        if words == source:
            return source
        if passage.is_literal and not isinstance(source, Prose):  # another file is not the same
            return Text(words, words.place)
        return standing_for(source, words)

    def _clash(self, key: Text, taken: Text) -> None:
        if not isinstance(key, Ref):
            message = f"{quoted(key)} and a heading beside it would both be {quoted(taken)}"
            self._reading.report("duplicate-name", taken.place, message, "reword one of them")

    def header(self, header: Header) -> Header:
        header = reworded(header, self._change, self._clash)
        core_rules = tuple(map(self._with_alias, header.system.core_rules))
        system = with_fields(header.system, {"core_rules": core_rules})
        return with_fields(header, {"system": system})

    def record(self, record: Record) -> Record:
        return self._with_alias(reworded(record, self._change, self._clash))

    def _with_alias(self, record: Record) -> Record:
        """Findable by its new name, unless that is another record's original one."""
        if isinstance(record, Rule) and record.parameter:
            domains = {letter: _in_both(domain) for letter, domain in record.parameter.items()}
            record = with_fields(record, {"parameter": domains})
        alias = Alias(record.name, record.name.place)
        title = split_pattern(alias)[0] if isinstance(record, Rule) else alias
        if original(record.name) is record.name or fold(title) in self._taken_names:
            return record
        return with_fields(record, {"aka": (*record.aka, alias)})

    def columns(self, columns: Mapping[str, Text]) -> dict[str, Text]:
        """The headings of labelled values are as the cards now have them."""

        def new(heading: Text) -> Text:
            return self._finished.get(id(heading)) or self.wording.get(fold(heading), heading)

        return dict(
            (new(heading), new(heading)) if isinstance(key, Text) else (key, heading)
            for key, heading in columns.items()
        )


def _in_both(domain: Domain) -> Domain:
    """A parameter's choices, since an argument is cut out of its text and so has no original."""
    if isinstance(domain, str):
        return domain
    new = (Alias(choice) for choice in domain if original(choice) is not choice)
    return (*map(original, domain), *new)


def _with_pattern(name: Text, rule: Rule, reading: Reading) -> Text:
    """A rule's new name, with the parameters of its old one."""
    title, pattern = split_pattern(name)
    if sorted(PLACEHOLDER.findall(pattern)) == sorted(PLACEHOLDER.findall(rule.pattern)):
        return name
    if pattern:
        message = f"{quoted(name)} does not have the parameters of {quoted(rule.name)}"
        reading.report("bad-value", name.place, message, "use the same letters, once each")
    return Text(f"{title} ({rule.pattern})" if rule.pattern else title, name.place)


def _labels(rows: list[Row], reading: Reading) -> Iterator[tuple[Text, Text]]:
    for row in rows:
        if set(_SLOT.findall(row.source)) == set(_SLOT.findall(row.words)):
            yield row.source, row.words
        else:
            message = f"this does not have the words in braces that {quoted(row.source)} has"
            reading.report("bad-value", row.words.place, message, "copy them, untranslated")


def _report_namesakes(edition: Game, reading: Reading) -> None:
    first: dict[tuple[str, str], Record] = {}
    for record in (*edition.system.core_rules, *edition.records):
        earlier = first.setdefault((record.kind, fold(str(names_of(record)[0]))), record)
        if fold(original(earlier.name)) != fold(original(record.name)):
            name = earlier.name if original(record.name) is record.name else record.name
            if original(name) is not name:
                both = f"{quoted(original(earlier.name))} and {quoted(original(record.name))}"
                message = f"the {record.kind}s {both} would both be {quoted(name)}"
                reading.report("duplicate-name", name.place, message, "reword one of them")
