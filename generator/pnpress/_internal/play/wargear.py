"""What a model carries, once its upgrades and its cast have swapped and added weapons."""

from collections.abc import Iterable, Sequence

from pnpress._internal.base.diagnostics import Text, quoted
from pnpress._internal.model.armoury import Armoury, adjusted, index_changed_by
from pnpress._internal.model.fields import fold
from pnpress._internal.model.profiles import Profile, Upgrade
from pnpress._internal.model.records import Attack
from pnpress._internal.play.pricing import Bill


def rearmed(
    profile: Profile, chosen: Iterable[Attack], lost: Sequence[Text], armoury: Armoury, bill: Bill
) -> tuple[Profile, list[Attack]]:
    """The profile, and the weapons that are new to it. To give up one that it lacks is a breach."""
    lines = [list(profile.attacks), *(list(form.attacks) for form in profile.forms)]
    home, at = lines[0], len(lines[0])  # where new weapons go: in place of the last one lost
    for name in lost:
        if found := _held(name, lines, armoury):
            home, at = found
            del home[at]
        else:
            carried = ", ".join(attack.name for line in lines for attack in line) or "nothing"
            bill.breach(name.place, f"it has no {quoted(name)} to give up", f"it has: {carried}")
    new = []
    for attack in map(armoury.linked, chosen):
        if not _adjust_held(attack, lines):
            new.append(armoury.armed(attack))
    home[at:at] = new
    forms = (
        form.model_copy(update={"attacks": tuple(attacks)})
        for form, attacks in zip(profile.forms, lines[1:], strict=True)
    )
    return profile.model_copy(update={"attacks": tuple(lines[0]), "forms": tuple(forms)}), new


def changed_but_gone(upgrade: Upgrade, published: Profile, now: Profile) -> list[str]:
    """The weapons that an upgrade would change, had an earlier one not replaced them."""
    return [
        attack.name
        for attack in upgrade.attacks
        if index_changed_by(attack, published.every_attack) is not None
        and index_changed_by(attack, now.every_attack) is None
    ]


def _held(
    name: str, lines: list[list[Attack]], armoury: Armoury
) -> tuple[list[Attack], int] | None:
    """The stat line that has a weapon, and its place there."""
    wanted = armoury.key(name)
    places = ((line, at) for line in lines for at, a in enumerate(line) if fold(a.name) == wanted)
    return next(places, None)


def _adjust_held(change: Attack, lines: list[list[Attack]]) -> bool:
    """False if it changes no attack that is held."""
    for line in lines:
        if (at := index_changed_by(change, line)) is not None:
            line[at] = adjusted(line[at], change)
            return True
    return False
