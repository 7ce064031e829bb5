"""What the drawings of maps and diagrams noted, as findings."""

from collections.abc import Collection, Iterator, Sequence

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.grounds import Area, Ground
from pnpress._internal.model.records import Record
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.render.jinja.maps.drawings import CROWDED, DRAWN, parts_of


def map_findings(records: Sequence[Record], inputs: Collection[object]) -> Iterator[Diagnostic]:
    for record in records:
        table = record.map if isinstance(record, Scenario) else record
        if not isinstance(table, Ground):
            continue
        for part in (part for part in parts_of(table) if (part.place, CROWDED) in inputs):
            name = getattr(part, "name", "")
            label = f"the label of {quoted(name)}" if name else "this label"
            message = f"there is no clear place for {label}"
            hint = 'shorten it, leave it out with label: "-", or make room'
            yield finding("crowded-map", part.place, message, hint, record.key)
        if not isinstance(table, Diagram) and (table.place, DRAWN) not in inputs:
            for area in filter(_is_more_than_a_box, table.areas):
                message = f"this pack's own design draws {quoted(area.name)} as an upright box"
                hint = "remove designs/maps.j2, or copy it afresh with pnpress new --designs"
                yield finding("unread", area.place, message, hint, record.key)


def _is_more_than_a_box(area: Area) -> bool:
    is_diagonal = "-" in (area.half or "") or (area.corner and not area.size)
    return bool(area.points or area.path or area.turn or area.smooth or is_diagonal)
