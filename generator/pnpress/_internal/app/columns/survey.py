"""A game as its choices have it read, with a way out of any that no longer fit its files."""

from dataclasses import dataclass, field

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.choices import Choices, as_options
from pnpress._internal.jobs.columns import COLUMN_CHOICES, columns_named, without_columns
from pnpress._internal.jobs.request import READ_OPTIONS, Request, make_request
from pnpress._internal.model.pack import Game
from pnpress._internal.plan.deck_sizes import unknown_decks
from pnpress._internal.read.account import Account
from pnpress._internal.read.loading import load_with
from pnpress._internal.read.reading import Reading

# The choices that a change to the user's files can leave without a meaning.
_PERISHABLE = (*READ_OPTIONS, "font", "deck", "deck_size")


@dataclass
class Survey:
    """One reading of a project. `game` is read as if the `mends` were made."""

    project: Project
    choices: Choices
    game: Game
    request: Request
    reading: Reading
    mends: Choices = field(default_factory=dict)  # the changes that forget what no longer fits
    causes: list[str] = field(default_factory=list)  # why each is needed


def survey(project: Project) -> Survey:
    """Raises UsageError or BuildError if no choice is to blame."""
    saved = project.choices(is_kit=False)
    mends: Choices = {}
    causes: list[str] = []
    while True:
        choices = {name: value for name, value in (saved | mends).items() if value is not None}
        reading = Reading()
        try:
            game, request = _read(project, choices, reading)
        except UsageError as error:
            if lost := _lost_columns(choices, reading):
                mends |= without_columns(choices, lost)
                causes += [f"there is no longer a column {quoted(name)}" for name in lost]
            elif mend := _mend(project, choices, error):
                mends |= mend
                causes.append(error.cause)
            else:
                raise
        else:
            return Survey(project, choices, game, request, reading, mends, causes)


def _read(project: Project, choices: Choices, reading: Reading) -> tuple[Game, Request]:
    request = make_request(as_options(choices, project.folder))
    reading.options = request.read
    if project.is_bundled:  # it is kept in memory, and has no columns to change
        game, own = game_of(project, request), game_of(project, Request()).header
        reading.account = Account(theme=own.theme, language=own.language)
    else:
        game = load_with(project.source, reading)
    list(unknown_decks(game, request.settings(game), request.decks))  # for what it raises
    return game, request


def _lost_columns(choices: Choices, reading: Reading) -> list[str]:
    headings = set(map(str.casefold, reading.card_headings))
    named = dict.fromkeys(columns_named(choices)) if headings else {}
    return [name for name in named if name.casefold() not in headings]


def _mend(project: Project, choices: Choices, error: UsageError) -> Choices:
    """To forget the one choice that the error goes with, or all those for columns together."""
    alone = ([name] for name in _PERISHABLE if name in choices)
    for names in (*alone, [name for name in COLUMN_CHOICES if name in choices]):
        kept = {name: value for name, value in choices.items() if name not in names}
        if names and _refusal(project, kept) != error.cause:
            return dict.fromkeys(names)
    return {}


def _refusal(project: Project, choices: Choices) -> str:
    """Why the project can't be read with these choices. Empty if it can."""
    try:
        _read(project, choices, Reading())
    except UsageError as error:
        return error.cause
    return ""
