"""Write a seeded CSV of N distinct cards. Usage: make_deck.py N out.csv."""

import csv
import random
import sys
from pathlib import Path

ADJECTIVES = """Ashen Bitter Bronze Cruel Dusk Elder Feral Frost Gilded Grim Hidden
Hollow Iron Jade Lost Lunar Misty Noble Pale Quiet Royal Silent Storm Thorn Wild"""
NOUNS = """Archer Banner Blade Crown Drake Ember Forge Giant Grove Herald Idol Knight
Mask Oath Oracle Raven Rite Scout Shrine Tide Tower Vault Warden Wolf Wyrm"""
TYPES = ["Creature", "Spell", "Artifact", "Event"]
TRIGGERS = [
    "When this card enters play",
    "At the start of your turn",
    "Whenever an opponent draws a card",
    "If you control {n} or more {kind}",
    "After combat ends",
    "Once per round",
    "When this card is destroyed",
    "Before you reveal your hand",
]
EFFECTS = [
    "draw {n} cards and then discard one",
    "deal {n} damage to each of the enemy {kind}",
    "gain {n} gold from the supply",
    "return up to {n} {kind} to your hand",
    "move {n} {kind} to an adjacent region",
    "each player loses {n} life",
    "look at the top {n} cards of your deck",
    "you may pay {n} energy to ready all your {kind}",
]
NUMBERS = ["two", "three", "four", "five", "six", "seven"]
KINDS = ["creatures", "spells", "artifacts", "workers", "ships", "allies", "towers"]


def rule_text(rng: random.Random) -> str:
    """Return 25 to 60 words of rule prose, in whole sentences."""
    while True:
        target, words = rng.randint(25, 55), list[str]()
        while len(words) < target:
            trigger, effect = (
                rng.choice(part).format(n=rng.choice(NUMBERS), kind=rng.choice(KINDS))
                for part in (TRIGGERS, EFFECTS)
            )
            words += f"{trigger}, {effect}.".split()
        if len(words) <= 60:
            return " ".join(words)


def main(count: int, out: str) -> None:
    """Write the deck; every name and every rule text is unique."""
    rng = random.Random(1)
    adjectives, nouns = ADJECTIVES.split(), NOUNS.split()
    seen: set[str] = set()
    with Path(out).open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "type", "cost", "text"])
        while len(seen) < count:
            if (text := rule_text(rng)) not in seen:
                seen.add(text)
                name = f"{rng.choice(adjectives)} {rng.choice(nouns)} {len(seen)}"
                writer.writerow([name, rng.choice(TYPES), rng.randint(0, 9), text])


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
