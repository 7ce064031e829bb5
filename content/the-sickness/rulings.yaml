- name: Table size
  about: [The Sickness]
  unclear: Herds are placed from the centre, but the table has no stated size.
  ruling: Play on a table 4' square.
  print_on: booklet

- name: Four players or more
  about: [Herds by Player Count]
  unclear: The chart allows more than four, yet each needs a table edge. Four also face fewer herds than three.
  ruling: Play with four players at most. Four players place four herds, as printed.
  reminder: No more than four play.

- name: Depth of deployment
  about: [The Sickness]
  unclear: >-
    The 2D6" could be exact or a limit, rolled once or by everyone. If herds are enemies, 12" from them
    could leave no room.
  ruling: Each player rolls 2D6, and deploys anywhere within that many inches of their edge. The 12" gap applies only to other players’ models.
  reminder: You may deploy anywhere within your own roll, however close a herd is.

- name: What a camp does
  about: [Base Camp]
  unclear: Each player marks a base camp, and no rule uses it.
  ruling: A base camp is only a landmark.
  print_on: booklet

- name: Shared kills
  about: [Keeping Score, Stakers]
  unclear: The Stakers must kill a whole herd, but others may have killed part.
  ruling: The Stakers score a herd when they kill its last member.

- name: Reward for burning
  about: [Bodies, Stakers]
  unclear: The RU for burning could be for each body or each herd, whose bodies may lie far apart.
  ruling: The Stakers gain 1 RU for each herd burned. Once a whole herd is dead, burning any of its bodies burns all three.
  reminder: A dead herd burns as one, for 1 RU.

- name: Who carries the tech
  about: [Tech, Reclaimers]
  unclear: Nothing says who carries the three pieces of tech, or how you get one back.
  ruling: >-
    After placing the herds, pick three of them at random and give one member of each a Tech token. To
    recover it, spend 1 Action Point in base contact with that model’s body.
  reminder: Three random herds carry one each.

- name: Kills and loot
  about: [Looting the Diseased, Drifters]
  unclear: A kill could mean a model or a herd, and looting has no cost or limit.
  ruling: The Drifters score each model killed. Looting takes 1 Action Point in base contact, once for each body.
  reminder: Looting costs 1 Action Point, once for each body.

- name: Which stat drops
  about: [Sick]
  unclear: A sick model lowers a random stat, with no way to pick it and no lower limit. It might also fall sick twice.
  ruling: >-
    Each time a sick model lowers a stat, pick afresh at random among those above 0. Falling sick again
    lowers one at once, but does not add to the loss at each activation.
  reminder: Falling sick again costs 1 at once, but no more each activation.

- name: Catching the fever
  about: [Blind Attack, Sick, Diseased One]
  unclear: In the story the fever spreads by touch, but no rule lets an attack pass it on.
  ruling: Only looting makes a model sick. A Diseased One’s attack does not.
  reminder: Its attacks never infect.
  print_on: card

- name: How the diseased fight
  about: [Blind Attack, Diseased One]
  unclear: The Diseased One’s profile lists no weapon, and the herd rules never spend its AP.
  ruling: A Diseased One makes one unarmed attack for each contact, and spends no AP.
  reminder: It attacks once, unarmed.
  print_on: card

- name: Already in contact
  about: [Blind Attack]
  unclear: A member attacks on reaching a character, but may begin its move touching one.
  ruling: When a herd moves, a member that is already touching a character attacks it first.
  reminder: If it starts a move touching a character, it attacks first.

- name: Standing still
  about: [Herd Movement, Shambling Fever]
  unclear: A herd always goes as far as it can, yet stays put on a 1.
  ruling: A herd that rolls a 1 does not move.
  print_on: booklet

- name: Reading the die
  about: [Herd Movement]
  unclear: >-
    A herd follows the top of the number, but pips have no top. Nothing settles tied targets, re-rolls at an
    edge or the herds’ order.
  ruling: >-
    Move the herds in the order of their numbers. Use a die with numerals, or roll a direction die with it.
    The player with the initiative picks between equally close targets. At an edge, re-roll any move that
    does not head inward.
  reminder: If your die has pips, roll a direction die with it.

- name: Who wins
  about: [The Sickness]
  unclear: The game’s limit is given in turns, the herds might count as a side, and no winner is named.
  ruling: Play six full rounds, or until a player’s warband is gone. Play on if the herds are all dead. The most RU wins, and tied players share the win.
  reminder: Play on if the herds are all dead. Players tied on RU share the win.
