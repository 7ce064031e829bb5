"""The weapons that an attack may name: a pack's own, and those of its system."""

from collections.abc import Iterable, Sequence

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import NO_WORDS, Ref, fold
from pnpress._internal.model.names import Index
from pnpress._internal.model.records import Attack, Weapon


def adjusted(base: Attack, change: Attack) -> Attack:
    """`base` with the columns and notes that `change` gives, and with the rules of both."""
    changed = {fold(column): value for column, value in change.values.items()}
    values = {column: changed.pop(fold(column), value) for column, value in base.values.items()}
    values |= {column: value for column, value in change.values.items() if fold(column) in changed}
    held = set(map(fold, base.rules))
    rules = (*base.rules, *(rule for rule in change.rules if fold(rule) not in held))
    notes, group = change.notes or base.notes, change.group or base.group
    return change.model_copy(
        update={"values": values, "rules": rules, "notes": notes, "group": group}
    )


def index_changed_by(chosen: Attack, held: Sequence[Attack]) -> int | None:
    """Where among `held` the attack is that `chosen` changes. None if it is a further attack."""
    if chosen.is_bare:
        return None
    return next((at for at, each in enumerate(held) if fold(each.name) == fold(chosen.name)), None)


class Armoury:
    """A weapon record stands before one of the same name in the system."""

    def __init__(self, index: Index, of_system: Iterable[Attack]) -> None:
        self._index = index
        self._of_system = {fold(weapon.name): weapon for weapon in of_system}

    def _record(self, name: str) -> Weapon | None:
        """Not `Index.get`, which would take `Bow (long)` for the Bow with a parameter."""
        namesakes = self._index.by_name.get(fold(name), ())
        return next((record for record in namesakes if isinstance(record, Weapon)), None)

    def find(self, name: str) -> Attack | None:
        record = self._record(name)
        return record.as_attack() if record else self._of_system.get(fold(name))

    def key(self, name: str) -> str:
        """What an attack of that name is compared by: a weapon's `aka` gives the weapon's own."""
        weapon = self.find(name)
        return fold(weapon.name if weapon else name)

    def names(self) -> list[str]:
        of_system = (weapon.name for weapon in self._of_system.values())
        return [*self._index.names((Weapon.kind,)), *of_system]

    def cost(self, name: str) -> Text:
        record = self._record(name)
        return record.cost if record else NO_WORDS

    def linked(self, attack: Attack) -> Attack:
        """With a name that refers to its weapon record, if it has one, and is spelt as that is."""
        if not (record := self._record(attack.name)):
            return attack
        name = Ref.to(Text(record.name, attack.name.place), (Weapon.kind,))
        return attack.model_copy(update={"name": name})

    def armed(self, attack: Attack) -> Attack:
        """With whatever it leaves to the weapon of its name."""
        if record := self._record(attack.name):
            return adjusted(record.as_attack(), self.linked(attack))
        weapon = self._of_system.get(fold(attack.name))
        # A supplement may write out its own version of a weapon of the base game.
        if not weapon or all(map(attack.value, weapon.values)):
            return attack
        return adjusted(weapon, attack)
