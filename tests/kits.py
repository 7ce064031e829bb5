"""A small game for the tests of kits, and ways to read what its kits hold."""

import pnpress
from support import pack, pieces, text_of

HEADER = """\
system:
  stats: [Mov, Hits]
  cost: Points
  phases:
    - {name: Dawn, text: Roll for first move.}
    - Moving
    - Dusk
  core_rules: [Brave, Luck (X)]
"""
KINDS = {
    "rules": """\
        - {name: Zeal, phase: Dawn, text: Zealots rise early., needs: {Fervour: 3}}
        - {name: Ambling, phase: [Moving, Dusk], text: Amble two inches., standalone: true}
        - {name: Night, text: "It is dark, but see [[Lamps]].", phase: Dusk}
        - {name: Lamps, text: "A [[Lamp]] casts a [[Glow]].", only_with: [Lamp], mentions: [Lamp]}
        - {name: Bane (X to Y), parameter: {X: number, Y: [Iron, Salt]}, text: Y does X more.}
        - name: Lore
          text: Know your foe.
          setup: Hide these in the ruins.
          needs: [Iron Nail, Salt Pot]
        - {name: Militia, text: "It comes after ten losses, with a [[Bell]].", standalone: true}
        """,
    "profiles": """\
        - {name: Sage, side: Town, cost: 20, stats: {Mov: 4, Hits: 2}, rules: [Lore, Luck (2)]}
        - {name: Guard, side: Town, cost: 10, stats: {Mov: 5, Hits: 1}, rules: [Brave]}
        - name: Ghoul
          side: Grave
          cost: 5
          stats: {Mov: D6, Hits: 1}
          rules: [Zeal, Bane (2 to Salt), Ambling]
          upgrades: [{name: Quick, cost: 2, stats: {Mov: 1}, text: Never tires.}]
        - {name: Imp, side: Grave, cost: 7, stats: {Mov: 6, Hits: 1}, rules: [Bane (3 to Iron)]}
        - {name: Wight, side: Grave, stats: {Mov: 3, Hits: 4}}
        """,
    "gadgets": """\
        - {name: Lamp, cost: 2, text: It shines.}
        - {name: Rope, cost: 1, text: It hangs.}
        - {name: Salt, text: It stings.}
        """,
    "events": """\
        - {name: Omen, timing: Prologue, text: Name a figure to be doomed.}
        - {name: Squall, text: Nobody shoots.}
        """,
    "tokens": """\
        - {name: Fervour, copies: 1}
        - {name: Iron Nail, copies: 5, for_each: [Bane (X to Iron)]}
        - {name: Salt Pot, copies: 5, for_each: [Bane (X to Salt)], text: "It holds [[Salt]]."}
        - {name: Crypt, copies: 4, numbered: true}
        - {name: Bell}
        """,
    "templates": """\
        - {name: Glow, radius: 6in}
        - {name: Ring, radius: 5in}
        """,
    "tables": """\
        - {name: Rising, dice: D3, rows: [{roll: 1-3, text: Two rise., spawns: {Ghoul: 2}}]}
        """,
    "scenarios": """\
        - name: Vigil
          sections:
            Setup: |-
              1. Lay out the graves.
              2. Deploy the town.
            Ending: The sun rises.
          rules: [Night, Militia]
          overrides: {Militia: It comes in round two.}
          rounds: 3
          pieces: {Crypt: 3, Wight: 1}
          spawning: [{table: Rising, at: Crypt}]
        - name: Rite
          rules: [Militia]
          pieces: [Ring]
          map: {size: 24in, terrain: [{name: Ring, at: [12in, 12in], radius: 5in}]}
        """,
    "rulings": """\
        - {name: How dark, about: [Night], unclear: Scholars quarrel., ruling: See six inches.}
        - name: Slow ghouls
          about: [Ghoul]
          unclear: Scholars quarrel.
          ruling: A ghoul is never able to run, whatever else is said.
          reminder: It never runs.
          print_on: card
        - {name: Dear, about: [Sage], unclear: It is dear., ruling: Pay up., print_on: booklet}
        - {name: Late, about: [Vigil], unclear: Scholars quarrel., ruling: Play all three rounds.}
        """,
}


def graveyard(folder, header=HEADER, **changed):
    return pack(folder, header, **(KINDS | changed))


def kit(folder, *cast, scenario="Vigil", source=None, **options):
    source = source or graveyard(folder)
    result = pnpress.kit(
        source, folder / "out", scenario=scenario, cast=cast, format="pdf", **options
    )
    return result.folder


def counts(out):
    return {name: piece["copies"] for name, piece in pieces(out).items()}


def paper(out, name):
    return text_of(out / f"{name}.pdf")
