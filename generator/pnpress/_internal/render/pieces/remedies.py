"""What would make a lone file's card fit. A flag is offered only if the card fits with it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pnpress._internal.base.diagnostics import Diagnostic, has_errors
from pnpress._internal.base.lengths import MM
from pnpress._internal.model.cells import one_line
from pnpress._internal.model.formats import CARD_SIZES
from pnpress._internal.model.records import Card
from pnpress._internal.render.pieces.items import Face, PrintItem
from pnpress._internal.render.pieces.outlines import plain_outline
from pnpress._internal.render.rendered import Rendered
from pnpress._internal.typeset.layout.fragments import OVERFLOW

Render = Callable[[PrintItem], Rendered]

# Smallest first.
_SIZES = {
    "poker": CARD_SIZES["poker"],
    "tarot": CARD_SIZES["tarot"],
    "89x127mm": (89 * MM, 127 * MM),
    "105x148mm": (105 * MM, 148 * MM),
}


def with_remedies(item: PrintItem, render: Render) -> Rendered:
    """The item rendered, with the flags that mend any overflow added to its hint."""
    rendered = render(item)
    if not item.kind.continues or not any(map(_is_overflow, rendered.findings)):
        return rendered
    flags = ", or ".join(_flags(item, render))
    findings = (
        replace(found, hint=f"{found.hint}; or use {flags}")
        if flags and _is_overflow(found)
        else found
        for found in rendered.findings
    )
    return rendered._replace(findings=tuple(findings))


def _is_overflow(found: Diagnostic) -> bool:
    return found.code == OVERFLOW


def _flags(item: PrintItem, render: Render) -> Iterator[str]:
    def fits(changed: PrintItem) -> bool:
        faults = render(changed).findings
        return not has_errors(found for found in faults if found.code in (OVERFLOW, "template"))

    is_free_to_continue = not item.may_continue and not item.record.overflow
    if is_free_to_continue and fits(item._replace(may_continue=True)):
        yield "--overflow continue to run on to another card"
    width, height = item.outline.size
    for name, size in _SIZES.items():
        is_larger = size != (width, height) and size[0] >= width and size[1] >= height
        if is_larger and fits(item._replace(outline=plain_outline(item.outline.shape, size))):
            yield f"--card-size {name} for larger cards"
            break
    if isinstance(card := item.record, Card) and card.fields:
        longest = max(card.fields, key=lambda heading: len(one_line(card.fields[heading])))
        if fits(_without(item, card, longest)):
            yield f'--hide "{longest}" to leave that column out'


def _without(item: PrintItem, card: Card, heading: str) -> PrintItem:
    fields = {name: cell for name, cell in card.fields.items() if name != heading}
    shorter = card.model_copy(update={"fields": fields})

    def showing_shorter(face: Face) -> Face:
        given = {name: shorter if value is card else value for name, value in face.given.items()}
        return Face(face.design, given)

    back = showing_shorter(item.back) if item.back else None
    return item._replace(record=shorter, front=showing_shorter(item.front), back=back)
