- name: Doctorin'
  group: Skills
  phase: Other actions
  setup: Used side down.
  needs: {Doctorin' Chit: 1}
  text: Once a game, turn over your [[Doctorin' Chit|chit]] and roll on the [[Dentist Table]] to heal a comrade or yourself.

- name: Mad Doctorin'
  group: Skills
  phase: Other actions
  setup: Used side down.
  needs: {Mad Doctorin' Chit: 1}
  text: >-
    You cause [[Fear]]. Once a game, turn over your [[Mad Doctorin' Chit|chit]] and roll on the
    [[Doctor Table]] to heal someone. Between games, you can build constructs.

- name: Magus
  group: Skills
  setup: One chit each.
  needs: {Magus Chit: 1}
  reminder: Between games, you can make a Straw Man or Mud Man. You can cast hexes, if you have rules for them.
  text: >-
    You work hedge magic. In a campaign, you can make a [[Straw Man]] or a [[Mud Man]]. You can also
    cast hexes, which belong to a sequel, *Hexslinger*, and are not in this pack.
  mentions: [Straw Man, Mud Man]

- name: Lycanthropy
  group: Skills
  reminder: A bite made you a werewolf. Unlike a Wolf Warrior, you are harmed by holy water.
  text: >-
    When you survive a werewolf’s bite, take a [[Lycanthropy Chit]]. From the next game you are a
    [[Lycanthrope]]: you play as a [[Wolf Warrior]] does, but also have [[Holy Water Aversion]].
  mentions: [Lycanthrope, Wolf Warrior, Holy Water Aversion]

- name: Mesmerize
  group: Skills
  phase: Other actions
  setup: Three chits each.
  needs: {Mesmerize Chit: 3}
  reminder: "Action and a chit: a player’s figure seen within [[=mesmerize-range]] passes a Nerve Check or is Entranced."
  text: >-
    Three times a game, spend an action and a [[Mesmerize Chit]] to gaze at another player’s figure
    within [[=mesmerize-range]]. If it fails a [[Nerve Check]], it is [[Entranced]] for one turn:
    roll on [[The Vampire's Gaze]]. Only vampires have this skill.

- name: Fiddlin'/Pickin'
  group: Skills
  phase: Other actions
  setup: Ready side down.
  needs: {Fiddlin' Chit: 1, Music Ruler: 0}
  text: >-
    Spend an action to ready your instrument, and another to roll on [[Charm-the-Critter]] against
    a critter with [[Music Fascination]] within [[=music-range]].
  mentions: [Music Fascination]
