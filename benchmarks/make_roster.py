"""python make_roster.py KILOBYTES FILE.ros writes an army list, as BattleScribe would save it.

Its game is invented. Squads list each model, and share their weapons and their long rules.
"""

import random
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

SAMPLE = (
    "when this model moves shoots or fights roll one die for each enemy unit within range and on a "
    "hit it loses one wound until the end of the turn add to its armour unless it fled"
)
WORDS = SAMPLE.split()
STATS = ["Move", "Skill", "Aim", "Might", "Grit", "Wounds", "Blows", "Nerve", "Armour"]
rng = random.Random(1)


def sentence(count: int) -> str:
    return " ".join(rng.choices(WORDS, k=count)).capitalize() + "."


def add(parent: Element, plural: str, tag: str, **attributes: str) -> Element:
    """With ids as long as BattleScribe's."""
    group = parent.find(plural)
    ids = {key: f"{rng.getrandbits(140):x}" for key in ("id", "entryId")}
    return SubElement(SubElement(parent, plural) if group is None else group, tag, ids | attributes)


def profile(holder: Element, name: str, kind: str, values: dict[str, str]) -> None:
    element = add(holder, "profiles", "profile", name=name, typeName=kind, hidden="false")
    for column, value in values.items():
        characteristic = add(element, "characteristics", "characteristic", name=column)
        characteristic.text = value
        del characteristic.attrib["entryId"]


def selection(parent: Element, name: str, kind: str, points: int) -> Element:
    element = add(parent, "selections", "selection", name=name, type=kind, number="1")
    for cost, value in (("pts", points), ("Rank", points // 20), ("Favours", 0)):
        add(element, "costs", "cost", name=cost, value=f"{value}.0")
    return element


def weapon() -> dict[str, str]:
    numbers = {column: str(rng.randint(1, 9)) for column in ("Power", "Pierce", "Harm")}
    notes = rng.choice(["-", "-", sentence(25)])
    return {"Range": f'{rng.randint(1, 8) * 6}"', "Kind": "Volley 2", **numbers, "Notes": notes}


RULES = {f"Doctrine {n}": sentence(rng.randint(30, 150)) for n in range(1, 13)}
WEAPONS = {f"Carbine mark {n}": weapon() for n in range(1, 31)}


def unit(force: Element, number: int) -> None:
    name = f"Cohort {number}"
    squad = selection(force, name, "unit", 0)
    add(squad, "categories", "category", name=rng.choice(["Core", "Elite", "Fast"]), primary="true")
    for keyword in rng.sample(WORDS, 5):
        add(squad, "categories", "category", name=keyword.title(), primary="false")
    for rule in rng.sample(list(RULES), 3):
        SubElement(add(squad, "rules", "rule", name=rule), "description").text = RULES[rule]
    for at in range(rng.randint(1, 4)):
        profile(squad, f"Knack {number}.{at}", "Knacks", {"Text": sentence(rng.randint(15, 60))})
    stats = {stat: str(rng.randint(1, 9)) for stat in STATS}
    usual = rng.sample(list(WEAPONS), 2)
    for at in range(rng.choice([1, 1, 5, 5, 10])):
        model_name = f"{name} {'trooper' if at else 'chief'}"
        model = selection(squad, model_name, "model", 20)
        profile(model, model_name, "Unit", stats if at else stats | {"Nerve": "10"})
        for each in (*usual, rng.choice(list(WEAPONS))) if at < 2 else usual:
            profile(selection(model, each, "upgrade", 0), each, "Weapon", WEAPONS[each])


if __name__ == "__main__":
    roster = Element("roster", name="The Long March", gameSystemName="Invented Wars")
    force = add(roster, "forces", "force", name="Vanguard", catalogueName="The Margravate")
    units, data = 0, b""
    while len(data) < int(sys.argv[1]) * 1000:
        unit(force, units := units + 1)
        indent(roster)
        data = tostring(roster, "utf-8", xml_declaration=True)
    Path(sys.argv[2]).write_bytes(data)
