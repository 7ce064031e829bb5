"""Army lists of invented games, saved as BattleScribe and New Recruit save them."""

import io
import json
import random
import zipfile
from itertools import count
from xml.etree.ElementTree import Element, SubElement, indent, tostring

SCHEMA = "http://www.battlescribe.net/schema/rosterSchema"


def profile(name, kind, values, **more):
    characteristics = [{"name": column, "$text": value} for column, value in values.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics, **more}


def rule(name, text, **more):
    return {"name": name, "description": text, **more}


def selection(name, kind="upgrade", *contents, number=1, pts=0, role="", keywords=(), **more):
    """`contents` are profiles, rules and selections, in any order."""
    categories = [{"name": word, "primary": word == role} for word in (role, *keywords) if word]
    return {
        "name": name,
        "type": kind,
        "number": number,
        "rules": [each for each in contents if "description" in each],
        "profiles": [each for each in contents if "typeName" in each],
        "selections": [each for each in contents if "number" in each],
        "costs": [{"name": "pts", "value": pts}],
        "categories": categories,
        **more,
    }


def army(*selections, name="Friday's Host", rules=(), forces=(), **more):
    force = {"name": "Raid", "catalogueName": "Fen Folk", "rules": list(rules)}
    force |= {"selections": list(selections), "forces": list(forces)}
    return {"name": name, "gameSystemName": "Marsh War", "forces": [force], **more}


def as_json(roster):
    return json.dumps({"roster": roster | {"generatedBy": "https://newrecruit.eu"}}).encode()


def _fill(element, fields):
    for key, value in fields.items():
        if key == "$text":
            element.text = value
        elif key in ("description", "customNotes"):
            SubElement(element, key).text = value
        elif not isinstance(value, list):
            element.set(key, str(value).lower() if isinstance(value, bool) else str(value))
        elif value:
            group = SubElement(element, key)
            for item in value:
                _fill(SubElement(group, "category" if key == "categories" else key[:-1]), item)


def as_xml(roster):
    root = Element("roster", xmlns=SCHEMA, battleScribeVersion="2.03")
    _fill(root, roster)
    indent(root)
    return tostring(root, "utf-8", xml_declaration=True)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def fighter(name, move='5"', life="3"):
    return profile(name, "Fighter", {"Move": move, "Skill": "4+", "Guard": "2", "Wounds": life})


def weapon(name, reach='12"', harm="2", notes="-"):
    values = {"Range": reach, "Dice": "3", "Harm": harm, "Special": notes}
    return selection(name, "upgrade", profile(name, "Weapon", values))


def small_army():
    """A leader, two of one model, and a squad."""
    wade = rule("Wade", "Cross water at full speed.")
    eel = selection("Eel Catcher", "model", fighter("Eel Catcher"), weapon("⚔ Gaff"), wade, pts=15)
    return army(
        selection(
            "Season", "upgrade", selection("Flood", "upgrade", rule("High Water", "It rises."))
        ),
        selection(
            "Reeve",
            "model",
            fighter("Reeve", "3⬤", "7"),
            profile("Loud Voice", "Knacks", {"Text": "Friends within ⬟ may re-roll."}),
            weapon(
                "⌖ Fowling Piece", '24"', "D6", "Reload after each shot, which takes a whole turn."
            ),
            wade,
            pts=60,
            role="Leader",
            keywords=["Fen", "Officer"],
        ),
        eel,
        eel,
        selection(
            "Punt Crew",
            "unit",
            selection("Steersman", "model", fighter("Steersman", life="2"), weapon("Pole"), pts=12),
            selection(
                "Hand", "model", fighter("Hand", life="1"), weapon("⚔ Gaff"), number=4, pts=32
            ),
            role="Troops",
        ),
        rules=[rule("Home Ground", "You choose the table edge.")],
        costs=[{"name": "pts", "value": 134}],
    )


_ODD_NAMES = (
    "Burst (X)", "Burst", "Burst (X/X)", "Tough (x)", "Bulky (N)", "Leader", "*Footnoted",
    "A, B and C", "[Double] Rush", "[[Braced]]", "<CLAN> Tactics", "50%north", "name",
    "Rule: Odd", "Öl & Éclair",
    "① ⊕ ⇶ ⚑ ᴄᴀᴘꜱ", "\u2028Fly\u2800", "null", "#1 - Aim: high", "weapon: Axe", "3+",
)  # fmt: skip
_ODD_TEXTS = (
    "**^^Bold^^** and ***both***", "one* and *two", "[[=x]] [[Nothing]]", "see page 12, :fire:",
    "- a\n- b\n\n1. c", "<b>tag <CLAN> &amp; 5%n", "\uf0b7 pasted", "{{ 7 * 7 }} {% raw %}",
    "-", "",
)  # fmt: skip
_TYPE_NAMES = ("Abilities", "Rules", "Cost", "Text", "Keywords", "Choices", "Ability (Spell)")
_COLUMNS = "M WS BS S T W A Ld Save Name Cost Notes Rules ! Toughness Leadership Manoeuvrability"


class RandomArmy:
    """One in any of the shapes that games have. `marks` are words that must all be printed."""

    def __init__(self, seed):
        self.rng, self.marks, self.numbers = random.Random(seed), [], count()
        self.stats = self.rng.sample(_COLUMNS.split(), self.rng.choice([3, 4, 9, 13]))
        self.columns = ["Range", *self.rng.sample(_COLUMNS.split(), self.rng.choice([2, 5, 8]))]
        self.shared, self.total = [], 0
        tops = [self.unit() for _ in range(self.rng.randint(1, 4))]
        tops.append(selection(self.name(), "upgrade", self.ability(), self.weapon_profile()))
        tops.append(selection(self.name(), "upgrade", self.ability(), self.rule()))
        inner = {"name": "Regiment", "catalogueName": self.name(), "selections": [self.unit()]}
        self.roster = army(*tops, name=self.name(), rules=[self.rule()], forces=[inner])

    def mark(self):
        self.marks.append(f"Q{next(self.numbers)}z")
        return self.marks[-1]

    def words(self, *counts):
        words = "the unit may re-roll one hit when it fights within range of a friendly standard"
        return " ".join(self.rng.choices(words.split(), k=self.rng.choice(counts)))

    def name(self):
        return f"{self.mark()} {self.words(0, 1, 1, 2, 4, 14).title()}".strip()

    def text(self):
        odd = self.rng.choice(_ODD_TEXTS)
        return f"{self.words(3, 20, 60, 60, 300)} {self.mark()}.\n{odd}"

    def value(self):
        usual = ["1", "4+", '12"', "D6", "-", "", "2D6+3", '20"-50"', "*", "User", "3⬤"]
        return self.rng.choice(usual * 3 + ["See the table", "Indirect/Bombardment"])

    def named(self):
        return self.rng.choice(_ODD_NAMES) if self.rng.random() < 0.5 else self.name()

    def rule(self):
        if self.shared and self.rng.random() < 0.4:
            return self.rng.choice(self.shared)
        self.shared.append(rule(self.named(), self.text(), hidden=self.rng.random() < 0.1))
        return self.shared[-1]

    def ability(self):
        values = self.rng.choice([{}, {"Cast": "6", "Timing": "Your turn", "Declare": "Pick one."}])
        return profile(self.named(), self.rng.choice(_TYPE_NAMES), values | {"Effect": self.text()})

    def weapon_profile(self):
        values = {column: self.value() for column in self.columns}
        notes = self.rng.choice(["-", "Heavy 2", None]) or self.text()
        name = self.rng.choice(["Axe", "axe", *_ODD_NAMES[:3]]) if self.rng.random() < 0.4 else None
        kind = self.rng.choice(["Ranged Weapons", "Melee Weapons"])
        return profile(name or self.name(), kind, values | {"Traits": notes, "Id": self.mark()})

    def model(self, name, kind):
        values = {stat: self.value() for stat in self.stats} | {
            "Kind": f"{self.words(2, 9)} {self.mark()}"
        }
        contents = [profile(name, self.rng.choice(["Unit", "Unit", "Hero"]), values)]
        for _ in range(self.rng.choice([0, 1, 2, 6])):
            gear = self.weapon_profile()
            contents.append(selection(gear["name"], "upgrade", gear, *self.some(self.rule)))
        if self.rng.random() < 0.2:
            rows = ({"Move": self.value(), "Bite": "3+", "Id": self.mark()} for _ in range(4))
            contents += [profile(f"{n}-{n + 2}", "Damage", row) for n, row in enumerate(rows)]
        self.total += (pts := self.rng.choice([0, 15, 7.5, 1250]))
        return selection(name, kind, *contents, number=self.rng.choice([1, 1, 9]), pts=pts)

    def some(self, make):
        return [make() for _ in range(self.rng.choice([0, 0, 1, 3]))]

    def unit(self, depth=0):
        shape = self.rng.choice(["model", "squad", "squad", "band"][: 4 - depth])
        name, role = (
            self.rng.choice([self.name, lambda: "Levy"])(),
            self.rng.choice(["HQ", "Core", ""]),
        )
        if shape == "model":
            return self.model(name, self.rng.choice(["model", "unit", "upgrade"]))
        if shape == "band":
            followers = selection("Followers", "upgrade", self.unit(1), self.unit(1))
            return selection(
                name, "upgrade", self.model(self.name(), "model"), followers, role=role
            )
        models = [self.model(self.name(), "model") for _ in range(self.rng.randint(1, 4))]
        others = [
            *self.some(self.ability),
            *self.some(self.rule),
            *([] if depth else [self.unit(1)]),
        ]
        more = (
            {"customName": self.name(), "customNotes": self.text()}
            if self.rng.random() < 0.3
            else {}
        )
        return selection(name, "unit", *models, *others, role=role, keywords=[self.name()], **more)
