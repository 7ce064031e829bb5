"""The print settings as they stand, and what each could be."""

from typing import TypedDict, get_args

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.printing.runs import Run
from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.base.lengths import MM
from pnpress._internal.jobs.contents import Contents, contents_of
from pnpress._internal.model.formats import BOOK_SIZES, PAPERS
from pnpress._internal.model.kinds import SECTIONS
from pnpress._internal.model.settings import Settings

_WORDS = ("layout", "flip", "ink", "marks", "token_layout", "template_style")
_LENGTHS = ("bleed", "gap", "margin")
_TICKS = ("standees", "mats", "boxes", "sleeved", "numbers")


class Values(TypedDict):
    """Settings, by name. Lengths are in mm."""

    words: dict[str, str]
    lengths: dict[str, float]
    ticks: dict[str, bool]
    back_offset: list[float]
    wanted: list[str]  # sections


class Form(TypedDict):
    """All that the controls are drawn from."""

    values: Values
    own: Values  # the pack's, which hold where nothing is saved
    saved: list[str]  # the names of the choices
    given: list[str]  # those, and the settings that the pack gives
    options: dict[str, list[str]]
    all_sections: list[str]
    sections: list[str]
    extras: dict[str, str]
    has_rulebook: bool  # and not loose papers
    is_plain_deck: bool  # a lone file of cards


def form_of(run: Run) -> Form:
    request = run.project.request(is_kit=run.is_kit)
    game = game_of(run.project, request)
    try:
        contents = contents_of(game, request)
    except (UsageError, BuildError):  # which the sheets report
        contents = Contents([], {})
    settings = request.settings(game)
    options = {name: list(get_args(Settings.model_fields[name].annotation)) for name in _WORDS}
    return Form(
        values=_values(settings),
        own=_values(game.header.print),
        saved=list(run.project.choices(run.is_kit)),
        given=sorted(settings.model_fields_set),
        options={**options, "paper": list(PAPERS), "book_size": list(BOOK_SIZES)},
        all_sections=list(SECTIONS),
        sections=contents.sections,
        extras=contents.extras,
        has_rulebook=game.has_booklet and not (run.is_kit or game.is_an_army),
        is_plain_deck=game.loose,
    )


def _values(settings: Settings) -> Values:
    words = {name: getattr(settings, name) for name in _WORDS}
    words["paper"] = settings.paper.name
    words["book_size"] = settings.book_size.name if settings.book_size else ""
    return Values(
        words=words,
        lengths={name: _in_mm(getattr(settings, name)) for name in _LENGTHS},
        ticks={name: getattr(settings, name) for name in _TICKS},
        back_offset=[*map(_in_mm, settings.back_offset)],
        wanted=[*filter(settings.wants, SECTIONS)],
    )


def _in_mm(points: float) -> float:
    return round(points / MM, 3)
