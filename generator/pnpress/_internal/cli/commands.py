"""The commands. They import their jobs when they run, so that --help is quick."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.cli import console, options, paths

_SOURCES = click.argument("sources", nargs=-1, metavar="[SOURCE]...", callback=paths.several)
_SOURCE = click.argument("source", callback=paths.one)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnpress")
def commands() -> None:
    """Turn game data into checked, true-scale cards, tokens, templates and booklets.

    A SOURCE is a bundled pack (see 'pnpress list'), a pack folder, a spreadsheet, an army list
    (.rosz, .ros or .json), or a Google Sheets link in quotes.
    """


def run_command() -> int:
    """The one that the arguments name. Errors become messages and exit statuses."""
    try:
        status = commands(prog_name="pnpress", standalone_mode=False, windows_expand_args=False)
        return int(status or 0)
    except click.ClickException as error:
        with suppress(OSError):  # the status still says what is wrong
            error.show()
        return error.exit_code
    except UsageError as error:
        console.say(f"Error: {error}", error=True)
        return 2
    except BuildError as error:
        console.show(error.diagnostics)
        return 1


@commands.command()
@options.serving
@click.option(
    "--home",
    metavar="DIR",
    callback=paths.optional_destination,
    help="Where your games and choices are kept (pnpress, in your documents).",
)
def app(port: int, launch: bool | None, home: str | None) -> None:
    """Choose, build and print in your browser."""
    from pnpress._internal.app.starting import serve_app

    def show(words: str, address: str) -> None:
        console.say(words.format(address))
        if launch is not False:
            click.launch(address)

    announce = partial(show, "pnpress is at {} (keep this window open; Ctrl-C stops it)")
    point_to = partial(show, "pnpress is already running in another window, at {}")
    serve_app(Path(home) if home else None, port, announce, point_to)


@commands.command()
@_SOURCES
@options.out()
@options.sheets
@options.design
@options.files
@options.reading
def build(sources: tuple[str, ...], out: str, **given: Any) -> None:
    """Check and print packs (default: this folder's, or all bundled)."""
    from pnpress._internal.cli.running import run
    from pnpress._internal.jobs import delivering

    run(partial(delivering.build, out=Path(out)), sources, given)


@commands.command()
@_SOURCES
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--format", "style", type=click.Choice(["text", "json", "github"]), default="text")
@options.sheets
@options.design
@options.reading
def check(sources: tuple[str, ...], strict: bool, style: str, **given: Any) -> None:
    """Report every fault, and write nothing."""
    from pnpress._internal.cli import running

    running.check(sources, given, style, strict)


@commands.command(cls=options.TakingLists)
@_SOURCE
@options.kit
@options.out("output/kit")
@options.sheets
@options.design
@options.files
@options.reading
def kit(source: str, out: str, **given: Any) -> None:
    """Print exactly what one game night needs."""
    from pnpress._internal.cli.running import run
    from pnpress._internal.jobs import delivering

    run(partial(delivering.build, out=Path(out)), [source], given, is_kit=True)


@commands.command(cls=options.ListingTargets)
@click.argument("target")
@_SOURCE
@options.kit
@options.out()
@click.option("--base-url", metavar="URL", help="For tts: where you will host the images.")
@click.option("--cut-colour", metavar="COLOUR", help="For cut (#ff0000).")
@click.option("--score-colour", metavar="COLOUR", help="For cut: the folds (#00a000).")
@click.option("--engrave-colour", metavar="COLOUR", help="For cut (#000000).")
@options.sheets
@options.design
@options.draft
@options.reading
def export(target: str, source: str, out: str, **given: Any) -> None:
    """Write files for a virtual table, a print service or a cutter.

    With --scenario or --cast, they hold only the pieces of that kit.
    """
    from pnpress._internal.cli.running import run
    from pnpress._internal.jobs import delivering
    from pnpress._internal.jobs.exports import parse_export

    asked = parse_export(target, given)
    job = partial(delivering.export, asked.target, out=Path(out), options=asked.own)
    run(job, [source], asked.others, asked.is_kit)


@commands.command()
@options.out()
@options.paper
@options.flip
@options.choices
def calibrate(out: str, **given: Any) -> None:
    """Print a sheet that measures how far your printer shifts backs."""
    from pnpress._internal.cli.running import report
    from pnpress._internal.jobs import calibrate
    from pnpress._internal.jobs.request import make_request

    report(calibrate.calibrate(make_request(given).flags, Path(out)), "Calibration")


@commands.command("list")
@click.argument("sources", nargs=-1, metavar="[PACK]...", callback=paths.several)
@options.language
def list_packs(sources: tuple[str, ...], **given: Any) -> None:
    """Name the bundled packs, or a pack's scenarios, casts, profiles, weapons and gadgets."""
    from pnpress._internal.cli import listing
    from pnpress._internal.jobs.request import make_request

    read = make_request(given).read
    if sources:
        listing.list_contents(sources, read)
    else:
        listing.list_bundled(read)


@commands.command()
@click.argument("folder", metavar="DIR", callback=paths.destination)
@click.option("--theme", default="plain", metavar="NAME", help="The theme to start from (plain).")
@click.option(
    "--designs",
    "--templates",
    is_flag=True,
    help="Copy the theme's templates into the pack, to edit.",
)
@click.option("--workbook", is_flag=True, help="Keep it all in one spreadsheet.")
def new(folder: str, theme: str, designs: bool, workbook: bool) -> None:
    """Start a small pack of your own. Never overwrites.

    A name that ends in .xlsx is written as one workbook, with no folder.
    """
    from pnpress._internal.jobs.starter import names_a_workbook, new_pack, new_workbook

    if workbook or names_a_workbook(Path(folder)):
        file = new_workbook(Path(folder), theme, designs)
        done = f"Wrote {file}. Edit its sheets"
    else:
        new_pack(Path(folder), theme, designs)
        done = f"Wrote a pack in {folder}. Edit its files"
    console.say(f'{done}, and see them with: pnpress preview "{folder}"')


@commands.command("import")
@click.argument("file", callback=paths.one)
@click.argument("folder", metavar="DIR", callback=paths.destination)
def import_army(file: str, folder: str) -> None:
    """Write an army list (.rosz, .ros or .json) as a pack to edit. Never overwrites."""
    from pnpress._internal.jobs import importing

    warnings, notes = importing.import_army(file, Path(folder))
    console.show(warnings)
    for note in notes:
        console.say(note)
    console.say(f'Wrote a pack in {folder}. Edit its files, and print it: pnpress build "{folder}"')


@commands.command()
@_SOURCE
@click.argument("language")
@click.option(
    "--out",
    "-o",
    metavar="DIR",
    callback=paths.one,
    help="For a bundled pack: a folder for your edition of it.",
)
@options.reading
def translate(source: str, out: str | None, **given: Any) -> None:
    """Write a spreadsheet of every text, to translate into a LANGUAGE such as fr.

    Run it again after the game changes: it keeps every translation, and marks what needs work.
    """
    from pnpress._internal.jobs.request import make_request
    from pnpress._internal.jobs.translating import write_translations

    read = make_request(given).read
    done = write_translations(source, read, Path(out) if out else None)
    counts = {"to translate": done.missing, "changed": done.changed, "unused": done.unused}
    work = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    console.say(f"Wrote {done.file} ({work or 'nothing is left to translate'}).")
    command = f'pnpress build "{done.source}" --language {read.language}'
    console.say(f"Fill in its column 'Translation', and print the edition with: {command}")


@commands.command()
@options.out()
def schema(out: str) -> None:
    """Write JSON Schemas of the pack format, for editors."""
    from pnpress._internal.jobs.schemas import write_schemas

    console.say(f"Wrote the schemas to {write_schemas(Path(out))}")


@commands.command()
@click.argument("source", default=".", callback=paths.one)
@options.serving
@options.paper
@options.design
@options.reading
def preview(source: str, port: int, launch: bool | None, **given: Any) -> None:
    """Show every piece in a browser, and refresh it when you save."""
    from pnpress._internal.app.starting import serve_preview
    from pnpress._internal.jobs.request import make_request

    def announce(address: str) -> None:
        console.say(f"Previewing at {address} (Ctrl-C stops it)")
        if sys.stdout.isatty() if launch is None else launch:
            click.launch(address)

    serve_preview(source, make_request(given), port, announce)
