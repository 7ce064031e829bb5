- name: Weaknesses at a Glance
  aka: [The Critters' Achilles Heel]
  icon: west-steer-skull
  card: true
  only_with: [Critters and Their Keepers]
  heading: Weakness
  columns: [Who has it]
  rows:
    - {name: 1 Stupidity, cells: ["Constructs, zombies"]}
    - {name: 2 Music, cells: ["Constructs, zombies, werewolves"]}
    - {name: 3 Fears flame, cells: [Constructs]}
    - {name: 4 Burns, cells: ["Straw men, mummies, vampires"]}
    - {name: 5 Wood, cells: [Vampires]}
    - {name: 6 Silver, cells: [Werewolves]}
    - {name: 7 Holy objects, cells: [Vampires]}
    - {name: 8 Rotting, cells: [Zombies]}
    - {name: 9 Holy water, cells: ["Vampires, zombies, lycanthropes"]}
    - {name: 10 Fears silver, cells: [Werewolves]}

- name: Charm-the-Critter
  icon: west-banjo
  colour: teal
  dice: 2D6
  card: true
  only_with: [Music Fascination]
  text: Spend an action to play within [[=music-range]].
  rows:
    - {roll: 2-4, name: Tin Ear, text: No effect. You may try again next turn.}
    - {roll: 5-8, name: Slack-Jawed, text: "It halts, [[Charmed]], and loses its next action."}
    - {roll: 9-10, name: Butterflies, text: "It grins and swats the air, Charmed, and loses its next action."}
    - {roll: 11, name: Jig, text: "It dances, Charmed, for D3 turns."}
    - {roll: 12, name: Hoedown!, text: It can’t help itself., then: Critter Hoedown}

- name: Critter Hoedown
  icon: west-fiddle
  colour: teal
  dice: D6
  card: true
  rows:
    - {roll: 1-4, name: Do-Si-Do, text: "It dances, [[Charmed]], for D3 turns."}
    - roll: 5-6
      name: Danced Out
      text: >-
        It whirls until it drops or comes apart, and is out of the game, unless its own rules say
        otherwise.

- name: Threaten-a-Critter
  icon: torch
  colour: orange
  dice: D6
  card: true
  text: Spend an action to show a critter the flame or silver that it fears, within [[=threat-reach]].
  needs: [Threat Circle, Nerve Ruler]
  rows:
    - {roll: 1-3, name: Recoils, text: "It moves [[=long-retreat]] straight back."}
    - {roll: 4, name: Flinches, text: "It moves [[=short-retreat]] straight back."}
    - {roll: 5, name: Stands, text: It holds its ground and fights on.}
    - {roll: 6, name: Fury, text: "It goes [[Berserk]], and adds two dice to its next melee attack."}

- name: Flaming Critters
  aka: [Critter Kindling Roll]
  icon: fire
  colour: orange
  dice: 2D6
  card: true
  text: >-
    Roll when a critter with [[Flame Vulnerability]] is hit by a pistol or rifle at point-blank
    range, or by a flame in melee.
  mentions: [Flame Vulnerability]
  rows:
    - {roll: 2-8, name: Smoke, text: It does not catch.}
    - {roll: 9-10, name: Sparks, text: A flame kindles it; a shot does not.}
    - {roll: 11-12, name: Blaze, text: Either kindles it.}

- name: The Vampire's Gaze
  icon: west-eye
  colour: purple
  dice: D6
  card: true
  text: Roll for a figure that fails its [[Nerve Check]] against [[Mesmerize]].
  rows:
    - {roll: 1-4, name: Rooted, text: It stands still for a turn.}
    - {roll: 5-6, name: Enthralled, text: "For a turn, it takes any ordinary action that the vampire chooses. It will attack its friends, but not itself."}
