- name: Table size
  about: [The Sickness]
  unclear: Herds are placed from the centre, but the table has no stated size.
  ruling: Play on a table 4' square.

- name: Four players or more
  about: [Herds by Player Count]
  unclear: The chart allows more than four players, yet each needs a table edge. Four also face fewer herds than three do.
  ruling: Play with four at most, and use the four herds as printed.

- name: Depth of deployment
  about: [The Sickness]
  unclear: The 2D6" could be an exact distance or a limit, rolled once or by everyone.
  ruling: Each player rolls, and deploys anywhere within that distance.

- name: What a camp does
  about: [Base Camp]
  unclear: Each player marks a camp, and no rule uses it.
  ruling: It is only a landmark.

- name: Shared kills
  about: [Stakers]
  unclear: The Stakers must kill a herd completely, but other warbands may have killed part of it.
  ruling: You score a herd when you kill its last member.

- name: Reward for burning
  about: [Stakers]
  unclear: The extra RU could be for each body or for each herd.
  ruling: Gain 1 RU for each herd.

- name: Who carries the tech
  about: [Reclaimers, Tech]
  unclear: Nothing says which models carry the three pieces, or how you get one back.
  ruling: >-
    After placing the herds, pick three of them at random and give one member of each a Tech token. To
    recover it, spend 1 Action Point in base contact with that model’s body.

- name: Kills and loot
  about: [Drifters]
  unclear: A kill could mean a model or a herd, and looting has no cost or limit.
  ruling: Score each model killed. Looting takes 1 Action Point in base contact, once for each body.

- name: Which stat drops
  about: [Sick]
  unclear: No method is given for picking the stat, and no lower limit.
  ruling: Each time, pick afresh at random among the stats that are numbers. None drops below 0.

- name: Catching the fever
  about: [Blind Attack, Sick]
  unclear: In the story the fever spreads by touch, but no rule lets an attack pass it on.
  ruling: Only looting makes a model sick.

- name: How the diseased fight
  about: [Diseased One, Blind Attack]
  unclear: The profile lists no weapon, and the herd rules never spend its AP.
  ruling: It makes one unarmed attack for each contact.

- name: Standing still
  about: [Herd Movement, Shambling Fever]
  unclear: A herd always goes as far as it can, yet stays put on a 1.
  ruling: The 1 takes priority.

- name: Reading the die
  about: [Herd Movement]
  unclear: Pips have no top, two targets may be equally close, and the re-roll at an edge has no limit.
  ruling: >-
    Use a die with numerals, or roll a direction die with it. The player with the initiative picks between
    equally close targets. At an edge, re-roll until the herd heads inward.

- name: Who wins
  about: [The Sickness]
  unclear: The limit is given in turns, the herds might count as a side, and no winner is named.
  ruling: Play six full rounds, or until a player’s warband is gone. The most RU wins.
