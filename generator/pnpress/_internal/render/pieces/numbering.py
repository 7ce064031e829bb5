"""A card's number as its design sees it, and the small print that --numbers asks for."""

from pnpress._internal.base.diagnostics import finding
from pnpress._internal.model.fields import Model
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.jinja.views import FieldRead
from pnpress._internal.render.pieces.items import Expected, Setup


class PrintedSerial(Model):
    """Each is empty where there is nothing to print. As a model, it shows what a design read."""

    number: int | str
    total: int | str
    line: str


def serial_of(demand: Demand, setup: Setup) -> PrintedSerial:
    number, total = demand.serial or ("", "")
    parts = [f"{number}/{total}"] if number else []
    if version := setup.game.header.version:
        parts.append(f"v{version}" if version[0].isdigit() else version)
    line = " · ".join(parts) if setup.settings.numbers else ""
    return PrintedSerial.model_construct(number=number, total=total, line=line)


def expected_line(serial: PrintedSerial, setup: Setup) -> Expected | None:
    """Its finding is the same for every card, and so is shown once."""
    if not serial.line:
        return None
    message = "--numbers has no effect on the cards that have a design of your own"
    hint = "print {{ serial.line }} in that design"
    unheeded = finding("unread", setup.game.header.place, message, hint)
    return Expected(FieldRead(serial.place, "line"), unheeded)
