- name: Doctorin'
  group: Skills
  reminder: Once a game, roll on the Dentist Table to heal a comrade or yourself.
  text: >-
    You know first aid, though you need be no physician. Once a game, turn over your
    [[Doctorin' Chit]] and roll on the [[Dentist Table]] to heal a comrade’s wounds or your own.
  needs: {Doctorin' Chit: 1}

- name: Mad Doctorin'
  group: Skills
  reminder: You cause Fear. Once a game, roll on the Doctor Table to heal someone. Between games, you can build constructs.
  text: >-
    You cause [[Fear]]. Once a game, turn over your [[Mad Doctorin' Chit]] and roll on the
    [[Doctor Table]] to heal someone. In a campaign, you can build constructs between games.
  needs: {Mad Doctorin' Chit: 1}

- name: Magus
  group: Skills
  reminder: Between games, you can make a Straw Man or Mud Man. You can cast hexes, if you have rules for them.
  text: >-
    You work hedge magic: take the [[Magus Chit]]. In a campaign, you can make a [[Straw Man]] or
    a [[Mud Man]]. You can also cast hexes, which belong to a sequel, *Hexslinger*, and are not in
    this pack.
  needs: {Magus Chit: 1}
  mentions: [Straw Man, Mud Man]

- name: Lycanthropy
  group: Skills
  reminder: A bite made you a werewolf. Unlike a Wolf Warrior, you are harmed by holy water.
  text: >-
    Anyone who survives a werewolf’s bite carries the curse: take a [[Lycanthropy Chit]]. From the next
    game you are a [[Lycanthrope]], and play as a [[Wolf Warrior]] does, but also have
    [[Holy Water Aversion]].
  mentions: [Lycanthrope, Wolf Warrior, Holy Water Aversion]

- name: Fiddlin'/Pickin'
  group: Skills
  reminder: Spend an action to ready an instrument. Then spend an action to charm a critter within [[=music-range]] that has Music Fascination.
  text: >-
    You play the banjo, guitar or fiddle: take a [[Fiddlin' Chit]], and turn it over when you spend
    an action to ready your instrument. You may then spend an action to roll on
    [[Charm-the-Critter]] against a critter with [[Music Fascination]] within [[=music-range]].
    Measure with the [[Music Ruler]]. For a werewolf you need [[Silver Strings]].
  needs: {Fiddlin' Chit: 1}
  mentions: [Music Fascination, Silver Strings]

- name: Mesmerize
  group: Skills
  reminder: "Action, three times a game: a figure seen within [[=mesmerize-range]] passes a Nerve Check or is entranced for a turn."
  text: >-
    Only vampires have this skill. Three times a game, spend an action and a [[Mesmerize Chit]] to
    fix your gaze on another player’s figure that you can see within [[=mesmerize-range]]. It takes a
    [[Nerve Check]]. If it fails, it is [[Entranced]] for one turn: roll on [[The Vampire's Gaze]].
  needs: {Mesmerize Chit: 3}
