"""A player's own cast, in which either language may name things."""

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.editions import TranslatedGame
from pnpress._internal.model.fields import Prose, Ref, fold, original, standing_for
from pnpress._internal.model.parameters import reworded_argument
from pnpress._internal.model.records import Rule
from pnpress._internal.read.translations.passages import Passage, reworded


def in_edition(cast: Cast, game: TranslatedGame) -> Cast:
    """As if it had been written in the pack, and translated with it."""
    sources = {fold(str(words)): original(words) for words in reversed([*game.wording.values()])}
    own_names = {id(name) for name in (cast.name, *(member.name for member in cast.members))}

    def change(passage: Passage) -> Text:
        text = passage.text
        if passage.is_literal or id(text) in own_names or isinstance(text, Prose):
            return text
        if isinstance(text, Ref):
            return _reference(text, game, sources)
        source = text if fold(text) in game.wording else sources.get(fold(text), text)
        words = game.wording.get(fold(source))
        return standing_for(Text(source, text.place), Text(words, text.place)) if words else text

    return reworded(cast, change)


def _reference(ref: Ref, game: TranslatedGame, sources: dict[str, Text]) -> Text:
    found, argument = game.index.matches(ref, ref.kinds)
    if len(found) != 1 or (argument and not isinstance(found[0], Rule)):
        return ref
    [record] = found
    old, new = str(original(record.title)), str(record.title)
    if argument:
        backwards = standing_for(str(record.name), original(record.name))
        old += f" ({reworded_argument(argument, backwards, lambda w: sources.get(fold(w), w))})"
        new += f" ({argument})"
    source = Ref.to(Text(old, ref.place), ref.kinds, ref.passing)
    return standing_for(source, Text(new, ref.place))
