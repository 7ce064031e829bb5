"""What laying out a design costs, counted so that every machine gets the same figures.

Work is in steps, each about as long as one turn of a design's loop. What a layout leaves in memory
is in parts: each about 200 bytes, as a shape or a segment of a path is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Path
from pnpress._internal.typeset.scene import Group, Node, Run, Shape

_STEPS_A_BLOCK = 30
_STEPS_AN_ELEMENT = 5
_STEPS_A_NEW_ELEMENT = 40
_STEPS_A_NEW_WORD = 20
_STEPS_A_SEGMENT = 2
_STEPS_A_GRADIENT = 200
_STEPS_A_STOP = 20
_CHARACTERS_A_PART = 200
_WORDS_A_PART = 8  # that are shaped already
_PARTS_A_FLAW = 5
_PARTS_A_NEW_WORD = 3
_UNSPACED = 30  # characters; a longer run, as in Chinese, may be set as a word for each
_SHORT_PATH = 16  # segments; not worth recognising when it recurs

_TOO_SLOW = "this design takes more steps to lay out than the limit"


@dataclass
class Paid:
    """What is held only once, however many layouts use it."""

    paths: dict[int, Path] = field(default_factory=dict)  # by id
    words: set[str] = field(default_factory=set)


class Spent(NamedTuple):
    """What a meter has counted."""

    steps: int
    parts: int
    blocks: int

    def since(self, before: "Spent") -> "Spent":
        return Spent(
            self.steps - before.steps, self.parts - before.parts, self.blocks - before.blocks
        )


class Meter:
    """Bounds the cost of one layout, failed tries included. A job's layouts share `paid`."""

    def __init__(self, budget: limits.Budget, paid: Paid | None = None) -> None:
        self.steps = self.parts = self._blocks = 0
        self._most_blocks = budget.blocks
        self._paid = paid or Paid()

    @property
    def spent(self) -> Spent:
        return Spent(self.steps, self.parts, self._blocks)

    def afford(self, more: Spent) -> bool:
        """Count a layout that was done before, unless it would pass a limit."""
        steps, parts, blocks = map(sum, zip(self.spent, more, strict=True))
        if steps > limits.JOB.steps or parts > limits.PARTS or blocks > self._most_blocks:
            return False
        self.steps, self.parts, self._blocks = steps, parts, blocks
        return True

    def count_block(self) -> None:
        self._blocks += 1
        self.steps += _STEPS_A_BLOCK
        if self._blocks > self._most_blocks:
            raise Problem("limit", _TOO_SLOW, "nest fewer stacks")

    def count_element(self) -> None:
        self.count_steps(_STEPS_AN_ELEMENT)

    def count_steps(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.JOB.steps:
            raise Problem("limit", _TOO_SLOW, "nest fewer stacks")

    def count_new_elements(self, elements: int, characters: int) -> None:
        """Those whose attributes were read for the first time, and are remembered."""
        self.steps += elements * _STEPS_A_NEW_ELEMENT
        self.parts += characters // _CHARACTERS_A_PART

    def count_path(self, path: Path) -> None:
        if id(path) not in self._paid.paths:
            self.require_room(len(path))
            self.parts += len(path)
            if len(path) > _SHORT_PATH:
                self._paid.paths[id(path)] = path

    def count_vocabulary(self, texts: Iterable[str]) -> None:
        """Before they are set. Each distinct word is shaped once, and kept."""
        if not (new := set(" ".join(texts).split()) - self._paid.words):
            return
        parts = sum(_PARTS_A_NEW_WORD if len(word) < _UNSPACED else len(word) for word in new)
        self.require_room(parts)
        self.parts += parts
        self.steps += len(new) * _STEPS_A_NEW_WORD
        self._paid.words |= new

    def require_room(self, parts: int) -> None:
        """Called before that many are made."""
        if self.parts + parts > limits.PARTS:
            cause = f"this design is over the limit of {limits.PARTS:,} path segments and words"
            raise Problem("limit", cause, "check its loops, or put its art in a picture file")

    def count_flaws(self, flaws: int) -> None:
        self.parts += flaws * _PARTS_A_FLAW

    def count_result(self, nodes: tuple[Node, ...]) -> None:
        """What was laid out, which is kept to the end of the job and then written."""
        self.parts += len(nodes)
        for node in nodes:
            if type(node) is Run:
                self.parts += 1 + len(node.words) // _WORDS_A_PART
                self.steps += len(node.text)
            elif type(node) is Shape:
                self.steps += len(node.path) * _STEPS_A_SEGMENT
                for gradient in node.gradients:
                    self.steps += _STEPS_A_GRADIENT + len(gradient.stops) * _STEPS_A_STOP
            elif type(node) is Group:
                self.count_result(node.nodes)
