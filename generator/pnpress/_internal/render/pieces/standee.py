"""Standees: a fold-over figure for each miniature, which stands on a base of its true size."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import Text, finding, quoted
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Spacing
from pnpress._internal.impose.sheets import largest_room
from pnpress._internal.model.bases import Base, read_base
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.settings import SAFE_ZONE, Settings
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.jinja.views import FieldRead
from pnpress._internal.render.labels import translated
from pnpress._internal.render.pieces.items import Expected, Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.render.pieces.spacing import unless_asked
from pnpress._internal.render.pieces.standee_plans import STRIP, StandeePlan, standee_plan

_DESIGN = "standee-sized"
_FIXED_DESIGN = "standee"  # packs have stored it, and it can draw only the plain strip
_SPARE_ART = MM
_LEAST_BASE = 10  # mm, on which a name can be read


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(profile := demand.record, Profile):
        return
    name = f"{profile.name} ({translated('standee', setup.game)})"
    if not (runs := _runs(demand, setup.settings)):
        return
    if not setup.prefers(_DESIGN, _FIXED_DESIGN):
        yield from _plain_strips(profile, name, demand, setup)
        return
    base = _base_of(profile)
    plan = standee_plan(base, profile.standee_height, _longest_strip(setup.settings))
    outline, expected = plan.outline, _unread_base(profile) if profile.base and not base else None
    for number, copies in runs.items():
        front = _face(_DESIGN, profile, plan, number)
        yield PrintItem(
            STANDEE, profile, name, outline, copies, front, number=number, expected=expected
        )


def _longest_strip(settings: Settings) -> float:
    longest = max((max(room) for room in largest_room(settings)), default=0)
    return longest - 2 * max(settings.bleed, _SPARE_ART)


def _runs(demand: Demand, settings: Settings) -> dict[int, int]:
    """The copies of each number. Each table gets its own run, and a lone figure no number: 0."""
    if demand.lacking is not None:  # even one is numbered, since the next kit may add to it
        return dict.fromkeys(range(1, demand.lacking + 1), 1)
    at_a_table = demand.miniatures // demand.tables if settings.standees else 0
    return dict.fromkeys([0] if at_a_table == 1 else range(1, at_a_table + 1), demand.tables)


def _face(design: str, profile: Profile, plan: StandeePlan, number: int) -> Face:
    return Face(f"{design}.svg.j2", {"profile": profile, "standee": plan, "number": number})


def _base_of(profile: Profile) -> Base | None:
    base = read_base(profile.base)
    return base if base and round(min(base.size) / MM, 6) >= _LEAST_BASE else None


def _unread_base(profile: Profile) -> Expected:
    message = (
        f"the base {quoted(profile.base)} is not a size of {_LEAST_BASE} mm or more, "
        f"so the standee of {quoted(profile.name)} stands on a square inch"
    )
    hint = "write it like 32mm, 25mm square or 60x35mm oval"
    unread = finding("unread", profile.base.place, message, hint)
    return Expected(FieldRead(profile.place, "base"), unread)


def _plain_strips(profile: Profile, name: str, demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    """As a stored design has always printed them: alike, unless they make up for miniatures."""
    outline, expected = STRIP.outline._replace(folds=()), _unheeded(profile, setup)
    front = _face(_FIXED_DESIGN, profile, STRIP, 0)
    item = PrintItem(STANDEE, profile, name, outline, demand.miniatures, front, expected=expected)
    if demand.lacking is None:
        yield item
    for number in range(1, (demand.lacking or 0) + 1):
        # The number joins the name, so that any design prints it.
        shown = Text(f"{profile.name} {number}", profile.name.place)
        front = _face(_FIXED_DESIGN, profile.model_copy(update={"name": shown}), STRIP, 0)
        yield item._replace(copies=1, front=front, number=number)


def _unheeded(profile: Profile, setup: Setup) -> Expected | None:
    """Its finding is the same for every profile that has the field, and so is shown once."""
    given = (name for name in ("standee_height", "base", "back_art") if getattr(profile, name))
    if not (field := next(given, None)):
        return None
    message = f"a profile's {field} has no effect on the strips of your own {_FIXED_DESIGN}.svg.j2"
    hint = f"remove that design to use ours, or write a {_DESIGN}.svg.j2"
    unheeded = finding("unread", setup.game.header.place, message, hint)
    return Expected(FieldRead(profile.place, field), unheeded)


def _spacing(settings: Settings, outline: Outline) -> Spacing:
    """Strips share their cuts. Round feet are cut one by one, and need some spare art."""
    return unless_asked(settings, Spacing() if outline.fills_its_box else Spacing(_SPARE_ART))


STANDEE = PieceKind(
    "standee",
    family="token",
    items=_items,
    spacing=_spacing,
    safe_zone=SAFE_ZONE / 2,
    overflow_hint="shorten its name or its side, or give it a greater standee_height",
)
