"""The settings for a game's look, as columns/look.js offers them, and a card in each theme."""

from dataclasses import replace
from typing import TypedDict

from pnpress._internal.app.columns.survey import Survey
from pnpress._internal.app.core.context import Engine
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.base import bundled
from pnpress._internal.base.cache import key_of
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.base.lengths import is_in_eighths, numeral
from pnpress._internal.jobs.looks import effects_on
from pnpress._internal.model.fields import fold, texts_in
from pnpress._internal.model.formats import CARD_SIZES, Format
from pnpress._internal.model.languages import name_of
from pnpress._internal.model.pack import Header
from pnpress._internal.model.pictures import LAYOUTS
from pnpress._internal.model.records import OVERFLOWS
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import is_called
from pnpress._internal.read.loading import languages_of
from pnpress._internal.targets.target import Scope


class Setting(TypedDict):
    """One flag that has a few values."""

    values: list[str]
    own: str  # the value that holds when nothing is chosen
    value: str


class Size(TypedDict):
    """A size of card."""

    name: str  # as a flag has it
    sides: str  # such as `63 × 88 mm`
    is_named: bool  # otherwise its name is its sides


class Deck(TypedDict):
    """A deck that can have a size of its own."""

    name: str
    key: str  # its name in a flag, which holds in every language
    own: Size | None  # the one that its pack gives it
    chosen: Size | None


class Sizes(TypedDict):
    """The size of all cards, and of each deck if there are several."""

    named: list[Size]
    own: Size
    value: Size
    decks: list[Deck]


class Look(TypedDict):
    """Each is None or empty if it would change nothing in this game."""

    theme: Setting | None
    card_layout: Setting | None
    overflow: Setting | None
    sizes: Sizes | None
    numbers: tuple[bool, bool] | None  # the game's own, and the value
    languages: dict[str, str]  # their names, by their tags
    written_in: str  # the name of its own language, if it gives one
    sample: str  # this changes when the pictures of the themes would


def look_of(found: Survey) -> Look:
    game, request, account = found.game, found.request, found.reading.account
    effects = effects_on(game, request)
    own, now = game.header.print, request.settings(game)
    layout = Setting(values=list(LAYOUTS), own=own.card_layout, value=now.card_layout)
    theme = Setting(values=_themes(), own=fold(account.theme), value=fold(game.header.theme))
    words = texts_in(effects.first) if effects.first else []
    others = {name: value for name, value in found.choices.items() if name != "theme"}
    return Look(
        theme=theme if effects.theme else None,
        card_layout=layout if effects.layout else None,
        overflow=_overflow(effects.runs_on, request.flags) if effects.overflow else None,
        sizes=_sizes(effects.decks, own, request.flags, now) if effects.decks else None,
        numbers=(own.numbers, now.numbers) if effects.has_cards else None,
        languages={tag: name_of(tag) for tag in _languages(found)},
        written_in=name_of(account.language) if account.language else "",
        sample=key_of(words, others, game.header.colours, own.card_size, own.card_layout),
    )


def _themes() -> list[str]:
    """The one that a lone file has comes first."""
    usual = Header.model_fields["theme"].default
    return sorted(bundled.theme_names(), key=lambda name: name != usual)


def _languages(found: Survey) -> list[str]:
    """With the one that is chosen, though its translations may have gone."""
    tags = [*languages_of(found.game, found.project.source, found.reading)]
    tags.append(found.request.read.language)
    return [tag for tag in dict.fromkeys(tags) if tag and tag != found.reading.account.language]


def _overflow(runs_on: bool, flags: Settings) -> Setting:
    report, run_on = OVERFLOWS
    own = run_on if runs_on else report
    return Setting(values=list(OVERFLOWS), own=own, value=flags.overflow or own)


def _sizes(decks: list[str], own: Settings, flags: Settings, now: Settings) -> Sizes:
    def given(deck: str, settings: Settings) -> Size | None:
        sizes = (size for name, size in settings.deck_size.items() if is_called(deck, name))
        return next(map(_size, sizes), None)

    each = [
        Deck(name=deck, key=fold(deck), own=given(deck, own), chosen=given(deck, flags))
        for deck in decks
    ]
    return Sizes(
        named=[_size(Format(name, *size)) for name, size in CARD_SIZES.items()],
        own=_size(own.card_size),
        value=_size(now.card_size),
        decks=each if len(each) > 1 or now.deck_size else [],
    )


def _size(card: Format) -> Size:
    if all(map(is_in_eighths, card.size)):
        sides = " × ".join(numeral(side, "in") for side in card.size) + " in"
    else:
        sides = " × ".join(numeral(side, "mm") for side in card.size) + " mm"
    return Size(name=card.name, sides=sides, is_named=card.name in CARD_SIZES)


def theme_samples(engine: Engine, found: Survey) -> dict[str, Entry]:
    """By theme, the game's first card as it would be in that."""
    if not (first := effects_on(found.game, found.request).first):
        return {}
    scope = Scope(sheets=False, documents=False, records={first.key})
    pieces = {}
    with engine.turns.taken() as progress:
        request = replace(found.request, progress=progress)
        for theme in _themes():
            header = found.game.header.model_copy(update={"theme": Text(theme)})
            edition = engine.compile("themes", replace(found.game, header=header), request, scope)
            if edition.pieces:
                pieces[theme] = edition.pieces[0]
    gallery = engine.images.offer(f"themes {found.project.id}", Gallery.of_pieces(pieces.values()))
    return dict(zip(pieces, gallery.entries, strict=True))
