"""Our own labels in the languages that we ship them in, put under a pack's."""

from collections.abc import Mapping
from dataclasses import replace

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import fold, place_of, standing_for
from pnpress._internal.model.languages import without_region
from pnpress._internal.model.pack import Game
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading

LABELS = bundled.TEMPLATES / "labels"


def our_labels(language: str) -> dict[Text, Text]:
    """Empty for English, and for a language that we lack."""
    file = LABELS / f"{without_region(language)}.yaml"
    if not language or not file.is_file():
        return {}
    [labels] = read_tree(file, Reading())
    return dict(labels)


def is_ours(label: str) -> bool:
    return place_of(label).source.name.startswith(str(LABELS))


def with_our_labels(game: Game, written_in: str) -> Game:
    """`written_in` is the pack's own language, of which the game may be an edition."""
    ours = our_labels(game.header.language)
    if written_in != game.header.language:
        # A German pack's section `Aufbau` must still be known for the label `Set-up`.
        for label, own in our_labels(written_in).items():
            ours[label] = standing_for(own, ours.get(label, label))
    return with_labels(game, overridden(ours, game.header.labels)) if ours else game


def overridden(labels: Mapping[Text, Text], by: Mapping[Text, Text]) -> dict[Text, Text]:
    replaced = set(map(fold, by))
    return {label: words for label, words in labels.items() if fold(label) not in replaced} | {**by}


def with_labels(game: Game, labels: dict[Text, Text]) -> Game:
    return replace(game, header=game.header.model_copy(update={"labels": labels}))
