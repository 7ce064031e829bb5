"""The flags that commands share. Their values are checked by the API, not here."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from pnpress._internal.cli import paths

F = TypeVar("F", bound=Callable[..., Any])


def _group(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _joined(context: click.Context, option: click.Parameter, lists: tuple[str, ...]) -> str | None:
    return ",".join(lists) if lists else None


def out(default: str = "output") -> Callable[[F], F]:
    return click.option(
        "--out",
        "-o",
        default=default,
        metavar="DIR",
        callback=paths.destination,
        help=f"Where to write ({default}).",
    )


paper = click.option(
    "--paper", metavar="NAME|WxH", help="a4, letter, a3, a5, legal or 200x280mm (a4)."
)
flip = click.option(
    "--flip", metavar="long|short", help="The edge that the printer turns the sheet on (long)."
)

language = click.option(
    "--language", metavar="CODE", help="Use the translations into a language, such as fr or pt-BR."
)
reading = _group(
    click.option(
        "--column",
        multiple=True,
        metavar="ROLE=NAME",
        help="Say which column is the title, type, cost, text, picture or copies.",
    ),
    click.option("--hide", multiple=True, metavar="COLUMN", help="Don't print this column."),
    click.option(
        "--labelled",
        multiple=True,
        metavar="COLUMN",
        help="Print this column as a labelled value, whatever it looks like.",
    ),
    click.option(
        "--header-row", type=int, metavar="N", help="The row that holds the headings; 0 for none."
    ),
    click.option(
        "--sheet",
        multiple=True,
        metavar="NAME|all",
        help="A sheet of a workbook to print as a deck.",
    ),
    click.option(
        "--hidden", metavar="print|skip", help="What to do with hidden rows and columns (print)."
    ),
    click.option(
        "--rows",
        metavar="join|separate",
        help="Whether a row with no title, or the same one, adds to the card above.",
    ),
    click.option(
        "--pictures",
        metavar="DIR",
        callback=paths.one,
        help="Another folder to look for pictures in.",
    ),
    click.option(
        "--encoding", metavar="NAME", help="The encoding of text files that are not Unicode."
    ),
)
choices = click.option(
    "--choices",
    multiple=True,
    metavar="FILE",
    callback=paths.several,
    help="Flags kept in a JSON file, as the app saves them.",
)
design = _group(
    choices,
    language,
    click.option("--theme", metavar="NAME", help="plain, late-night, wanted, gothic or wasteland."),
    click.option(
        "--template",
        metavar="FILE",
        callback=paths.one,
        help="A design of your own for the card fronts.",
    ),
    click.option(
        "--font",
        multiple=True,
        metavar="FILE",
        callback=paths.several,
        help="A font for characters that ours lack.",
    ),
    click.option(
        "--card-size",
        metavar="NAME|WxH",
        help="poker, standard, bridge, tarot, mini-us, mini-euro, square or 60x90mm (poker).",
    ),
    click.option(
        "--card-layout",
        metavar="standard|full-art",
        help="The layout of the cards that do not give their own (standard).",
    ),
    click.option(
        "--deck-size",
        multiple=True,
        metavar="DECK=SIZE",
        help="Another size for the cards of one deck, such as Spells=mini-us.",
    ),
    click.option(
        "--book-size",
        metavar="NAME|WxH",
        help="The booklet's page: a5, a4, letter, half-letter or 170x240mm (half the paper).",
    ),
    click.option("--ink", metavar="full|low|grey", help="How much ink to use (full)."),
    click.option(
        "--template-style",
        metavar="full|outline",
        help="Measuring templates in colour, or as lines only, for clear film (full).",
    ),
    click.option(
        "--overflow",
        metavar="error|continue",
        help="What to do with text that is too long (error).",
    ),
    click.option(
        "--deck", multiple=True, metavar="TABLE", help="Also print this dice table as a draw deck."
    ),
    click.option(
        "--standees",
        is_flag=True,
        default=None,
        help="Also print a fold-over figure for each profile.",
    ),
    click.option(
        "--mats",
        is_flag=True,
        default=None,
        help="Also print each scenario's map as a mat, at true scale.",
    ),
    click.option(
        "--boxes", is_flag=True, default=None, help="Also print a tuck box for each deck."
    ),
    click.option(
        "--sleeved", is_flag=True, default=None, help="Make boxes for cards that are in sleeves."
    ),
    click.option(
        "--numbers",
        is_flag=True,
        default=None,
        help="Print each card's number and the pack's version, as 12/54 · v1.2.",
    ),
)
sheets = _group(
    paper,
    click.option(
        "--only",
        multiple=True,
        callback=_joined,
        metavar="LIST",
        help="Some of cards,tokens,templates,boards,dials,boxes,booklet.",
    ),
    click.option(
        "--layout", metavar="fronts|duplex|gutterfold", help="Where the backs go (duplex)."
    ),
    flip,
    click.option("--bleed", metavar="LEN", help="Art beyond each cut, such as 2mm (0)."),
    click.option("--gap", metavar="LEN", help="Space between pieces (0)."),
    click.option("--margin", metavar="LEN", help="Unprinted edge of the paper (6.35mm)."),
    click.option(
        "--marks",
        metavar="NAME",
        help="Guides for cutting: crop, lines, none, silhouette or silhouette-4 (crop).",
    ),
    click.option(
        "--mark-inset", metavar="LEN", help="From the paper's edge to Silhouette marks (10mm)."
    ),
    click.option("--mark-length", metavar="LEN", help="The arms of Silhouette marks (20mm)."),
    click.option("--mark-thickness", metavar="LEN", help="The lines of Silhouette marks (0.5mm)."),
    click.option(
        "--back-offset", metavar="X,Y", help="Move backs right and down, such as 1mm,-0.5mm."
    ),
    click.option(
        "--token-layout",
        metavar="shared|punch",
        help="Straight cuts for scissors, or spaced for a punch (shared).",
    ),
)
kit = _group(
    click.option(
        "--scenario", multiple=True, metavar="NAME...", help="The scenarios to play in turn."
    ),
    click.option(
        "--cast",
        multiple=True,
        metavar="NAME|FILE...",
        callback=paths.several,
        help='The casts that play them, or their profiles, such as "6 Zombie".',
    ),
    click.option(
        "--tables",
        type=int,
        metavar="N",
        help="Games played at once (1).",
    ),
    click.option(
        "--rounds",
        type=int,
        metavar="N",
        help="Rounds to count spawned models over (the scenario's, or 6).",
    ),
    click.option(
        "--have",
        metavar="FILE",
        callback=paths.one,
        help="What you already have, as in a kit's have.csv.",
    ),
    click.option(
        "--full",
        is_flag=True,
        default=None,
        help="Bring every gadget, light and token, used or not.",
    ),
    click.option(
        "--whole-circles",
        is_flag=True,
        default=None,
        help="Print large circles whole, not as quarters.",
    ),
)
serving = _group(
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=0,
        metavar="N",
        help="The port (any free one).",
    ),
    click.option("--open/--no-open", "launch", default=None, help="Whether to open a browser."),
)
draft = click.option("--draft", is_flag=True, help="Build despite errors, and mark them.")
files = _group(
    click.option(
        "--format",
        multiple=True,
        callback=_joined,
        metavar="LIST",
        help="Some of pdf,svg,png (pdf,svg).",
    ),
    click.option("--dpi", metavar="N", help="Resolution of PNG files (300)."),
    click.option(
        "--combined",
        is_flag=True,
        default=None,
        help="Also write all.pdf: every sheet, for one printer setting.",
    ),
    click.option("--pick", multiple=True, metavar="NAME", help="Reprint this piece."),
    click.option(
        "--changed", is_flag=True, help="Also write reprint.pdf, of pieces whose look changed."
    ),
    draft,
)


class TakingLists(click.Command):
    """Lets --scenario and --cast take several names in a row."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        arguments = sum(isinstance(param, click.Argument) for param in self.params)
        flag, has_source = "", not any(word.startswith("-") for word in args[:arguments])
        for word in args:
            if word.startswith("-"):
                flag = word if word in ("--scenario", "--cast") else ""
            elif flag and has_source and spread[-1] != flag:
                spread.append(flag)
            spread.append(word)
        return super().parse_args(ctx, spread)


class ListingTargets(TakingLists):
    """Names the targets in its help. They are slow to import, so that is done only then."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from pnpress._internal.targets.table import EXPORTS

        formatter.write_paragraph()
        formatter.write_text(f"TARGET is one of: {', '.join(EXPORTS)}.")
