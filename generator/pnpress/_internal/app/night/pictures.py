"""The maps and the leaders' cards, which come after the words since they take longer."""

from collections.abc import Callable
from typing import NamedTuple

from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.night.casts import offers
from pnpress._internal.app.night.picks import name_of, own_cast_files
from pnpress._internal.jobs.request import Request
from pnpress._internal.jobs.thumbnails import View, profile_cards, scenario_pictures
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pack import Game

ById = dict[str, Entry]  # by the name that chooses a scenario or a cast


class _Drawn(NamedTuple):
    """Some pictures, and the name that chooses each."""

    ids: list[str]
    gallery: Gallery


class Pictures:
    """Those of a bundled game are kept until a choice changes, since its files never do."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._kept: dict[str, tuple[object, _Drawn]] = {}  # by slot, with what they were made from

    def scenarios(self, project: Project, view: View) -> ById:
        def draw(game: Game, request: Request) -> _Drawn:
            pictures = scenario_pictures(game, request, view)
            named = ((plain_words(scenario.name), [scene]) for scenario, scene in pictures)
            return _Drawn([name_of(s) for s, _ in pictures], Gallery.of_scenes("map", named))

        return self._offer(view, project, draw, may_keep=True)

    def leaders(self, project: Project) -> ById:
        """A cast's leader is its first member."""

        def draw(game: Game, request: Request) -> _Drawn:
            game, offered = offers(project, game, request.read)
            leaders = {offer.id: offer.entries[0].profile for offer in offered if offer.entries}
            cards = zip(leaders, profile_cards(list(leaders.values()), game, request), strict=True)
            made = {name: card for name, card in cards if card}
            return _Drawn(list(made), Gallery.of_pieces(made.values()))

        return self._offer("leaders", project, draw, may_keep=not own_cast_files(project))

    def _offer(
        self, what: str, project: Project, draw: Callable[[Game, Request], _Drawn], may_keep: bool
    ) -> ById:
        slot, choices = f"night {what} {project.id}", project.choices(is_kit=False)
        made_from, drawn = self._kept.get(slot, (None, None))
        if not (may_keep and drawn and made_from == choices):
            # They give way to what the player does meanwhile.
            with self._app.turns.taken(patient=True) as progress:
                request = project.request(progress, only=None)
                drawn = draw(game_of(project, request), request)
            if may_keep and project.is_bundled:
                self._kept[slot] = choices, drawn
        gallery = self._app.images.offer(slot, drawn.gallery)
        return dict(zip(drawn.ids, gallery.entries, strict=True))
