"""The types that piece kinds are written in."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.impose.items import Packer, Spacing
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.edges import OUTLINE
from pnpress._internal.model.fields import plural
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.jinja.library import FOLDER
from pnpress._internal.render.jinja.views import FieldRead
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.render.renderer import Given
from pnpress._internal.typeset.scene import Scene, Shape


class Setup(NamedTuple):
    """What a piece kind may consult, besides a demand."""

    game: Game
    settings: Settings
    has_own_design: bool = False  # --template was given
    contents: Sequence["Piece"] = ()  # for a kind that `holds` another, all the pieces of that one

    def prefers(self, special: str, *usual: str) -> bool:
        """Whether a special design is used: not if the pack has its own of only the usual ones."""
        return self._is_designed(special) or not any(map(self._is_designed, usual))

    def _is_designed(self, stem: str) -> bool:
        return any((folder / FOLDER / f"{stem}.svg.j2").is_file() for folder in self.game.folders)


def as_asked(settings: Settings, outline: Outline) -> Spacing:
    return Spacing(settings.bleed, settings.gap)


def _shelves_only(settings: Settings) -> Sequence[Packer]:
    return (on_shelves,)


@dataclass(frozen=True, eq=False)
class PieceKind:
    """All that the later stages know about a kind of piece."""

    name: str
    family: str  # its `kind` in the manifest; in the plural, its folder and its word for --only
    # It is offered every demand, and raises BuildError for one that can't be made.
    items: Callable[[Demand, Setup], Iterable["PrintItem"]]
    spacing: Callable[[Settings, Outline], Spacing] = as_asked
    packers: Callable[[Settings], Sequence[Packer]] = _shelves_only  # the first wins a tie
    # Crop marks are enough; it needs its outline drawn too; or its design draws its own edge.
    marks: Literal["crop", "outline", "none"] = "outline"
    tiled: bool = False  # one too large for the paper is cut into tiles
    safe_zone: float = 0  # how far inside its edge text should stay; 0 if it has no bleed either
    transparent: bool = True  # its PNG is clear outside its outline
    engraved: bool = False  # a cutter is given its drawing as well as its outline
    in_decks: bool = False  # its pieces are shuffled and dealt
    continues: bool = False  # its items heed `overflow`
    overflow_hint: str = ""
    holds: str = ""  # the name of the kind that it is sized from, which is rendered before it

    @property
    def plural(self) -> str:
        """The name of its file of sheets."""
        return plural(self.name)

    @property
    def section(self) -> str:
        return plural(self.family)


class Face(NamedTuple):
    """One side of an item, as a design and what it is given."""

    design: str
    given: Given
    within: Outline | None = None  # which its words must keep to, if its box is not enough


class SharedBack(NamedTuple):
    """A back that is rendered once for all the items that have the same key."""

    key: Hashable
    face: Face


class Expected(NamedTuple):
    """What an option asks a design to print, and the finding if it does not look at that."""

    read: FieldRead
    otherwise: Diagnostic


class PrintItem(NamedTuple):
    """All that decides how one piece looks. With text that runs on, it prints as several."""

    kind: PieceKind
    record: Record
    name: str
    outline: Outline
    copies: int
    front: Face
    back: Face | None = None  # of its own
    shared_back: SharedBack | None = None  # behind each of its pieces that has no other
    deck: str = ""
    number: int = 0  # of a numbered token
    may_continue: bool = False
    continues_overleaf: bool = False  # its front runs on to its back before another piece
    line_work: bool = False  # it has no ground, and shows only some of its record
    expected: Expected | None = None  # of its front


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Something to cut out, rendered."""

    kind: PieceKind
    name: str
    record: Record
    outline: Outline
    front: Scene
    back: Scene | None
    copies: int
    deck: str  # pieces of a deck share their back, unless `own_back`
    own_back: bool
    number: int
    stem: str  # its file name, unique within its family
    line_work: bool = False

    @property
    def title(self) -> str:
        return title_of(self.name, self.number)

    def outline_of(self, side: Scene) -> Outline:
        """As it is seen from that side."""
        return self.outline if side is self.front else self.outline.from_behind

    @property
    def look(self) -> str:
        """Changes exactly when either side does, or an outline that its author drew."""
        edge = Shape(self.outline.cuts).look if self.outline.shape == OUTLINE else ""
        return self.front.look + (self.back.look if self.back else "") + edge

    @property
    def unrounded_look(self) -> str:
        """As the first releases wrote it in their manifests."""
        return self.front.digest + (self.back.digest if self.back else "")


def title_of(name: str, number: int) -> str:
    return f"{name} {number}" if number else name
