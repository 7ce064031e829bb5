"""Following a preview by plain requests."""

from contextlib import contextmanager

from browsing import Client
from pnpress._internal.app.starting import running_preview
from pnpress._internal.jobs.request import make_request


@contextmanager
def previewing(source, **options):
    """A client of `pnpress preview`, in this process."""
    with running_preview(str(source), make_request(options)) as address:
        yield Client(address)


def states(client, game=None):
    """Each that it is told of, until every save so far has been compiled."""
    path = f"/api/games/{game}/state" if game else "/state"
    yield (state := client.get(path))
    while not state["finished"]:
        yield (state := client.get(f"{path}?after={state['version']}"))


def finished(client, game=None):
    return list(states(client, game))[-1]


def names(state, kind="card"):
    return [piece["name"] for piece in state["pieces"] if piece["kind"] == kind]
