"""What a player's own miniatures and reminders change in a kit."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted, suggest
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.fields import fold
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import names_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Record, Rule, split_pattern


def spellings(name: str) -> list[str]:
    """What a typed name may mean: itself, or else its singular."""
    typed = fold(name)
    return list(dict.fromkeys((typed, typed.removesuffix("s"), typed.removesuffix("es"))))


def _named(name: str, records: Mapping[str, Record]) -> Record | None:
    return next(filter(None, map(records.get, spellings(name))), None)


def _by_name(records: Iterable[Record]) -> dict[str, Record]:
    return {fold(name): record for record in records for name in names_of(record)}


def _rule_of(line: Belonging, game: Game) -> Rule | None:
    """As the rule is titled, or as a card lists it, with or without its dagger."""
    return game.index.get(Rule, split_pattern(line.name.replace("†", "").strip())[0])


def with_reminders(game: Game, belongings: Sequence[Belonging]) -> Game:
    """The game, with the player's words as the reminders of their rules."""
    own = {
        rule.key: line.reminder
        for line in belongings
        if line.reminder and (rule := _rule_of(line, game))
    }
    if not own:
        return game

    def reminded(record: Record) -> Record:
        return (
            record.model_copy(update={"reminder": own[record.key]}) if record.key in own else record
        )

    core_rules = tuple(map(reminded, game.system.core_rules))
    system = game.system.model_copy(update={"core_rules": core_rules})
    return replace(
        game,
        header=game.header.model_copy(update={"system": system}),
        records=tuple(map(reminded, game.records)),
        reminded=frozenset(own),
    )


def owned_miniatures(
    belongings: Sequence[Belonging], needed: Sequence[tuple[Figure, int]], game: Game
) -> dict[str, int]:
    """By key, how many of the `needed` models the player has, where their file gives a count.

    A figure that is not listed under its own name shares the miniatures of its plain profile.
    """
    figures = _by_name(f for figure, _ in needed for f in (game.published(figure), figure))
    spare: Counter[str] = Counter()
    for line in belongings:
        figure = _named(line.name, figures) if line.kind == "miniature" else None
        if figure and line.count is not None:
            spare[fold(figure.name)] += line.count
    owned = {}
    for figure, count in needed:
        names = fold(figure.name), fold(game.published(figure).name)
        if name := next((name for name in names if name in spare), None):
            owned[figure.key] = min(count, spare[name])
            spare[name] -= owned[figure.key]
    return owned


def idle_lines(
    belongings: Sequence[Belonging],
    in_play: Iterable[Record],
    pieces: Iterable[tuple[str, str]],
    game: Game,
) -> Iterator[Diagnostic]:
    """Typed lines that name nothing here, or leave their kind in doubt.

    `pieces` gives the family and a name of each that the kit has.
    """
    records = (*game.records, *in_play)
    figures = _by_name(record for record in records if isinstance(record, Figure))
    of_records = ((RECORD_KINDS[r.kind].piece, name) for r in records for name in names_of(r))
    names: dict[str, dict[str, str]] = defaultdict(dict)  # by kind, and then as they are folded
    for family, name in (*of_records, *pieces):
        if family:
            names[family][fold(name)] = names["piece"][fold(name)] = name
    for line in belongings:
        if line.kind is None and line.is_piece and _named(line.name, figures):
            message = f"{quoted(line.name)} may mean its card, or its miniatures"
            yield finding("in-doubt", line.name.place, message, "give its kind: card or miniature")
        elif line.reminder and not _rule_of(line, game):
            yield _unknown(line, game.index.names(("rule",)))
        elif line.kind == "miniature" and line.count is not None and not _named(line.name, figures):
            yield _unknown(line, [figure.name for figure in figures.values()])
        elif line.is_piece and not line.version:
            known = names[line.kind or "piece"]
            if known.keys().isdisjoint(spellings(line.name)):
                yield _unknown(line, known.values())


def _unknown(line: Belonging, known: Iterable[str]) -> Diagnostic:
    """Only a warning: one file may serve several packs and casts."""
    kind = "rule" if line.is_rule else line.kind or "piece"
    message = f"there is no {kind} {quoted(line.name)} here, so this line does nothing"
    return finding("unread", line.name.place, message, suggest(line.name, known, "check its name"))
