format: 1
title: My Game
subtitle: A small game to make your own
theme: plain
icon: haunted-house
intro: Two explorers, one crypt, and not enough lamp oil.
credits: Written by you.
system:
  stats: [Move, Armour, Hits, Might]
  attack: [Range, Hit, Damage]
  cost: Points
  hits: Hits
  phases:
    - {name: Heroes' turn, text: Each hero moves and attacks.}
    - {name: Villains' turn, text: Each villain moves and attacks.}
    - End of the round
values:
  lantern-reach: 3"
