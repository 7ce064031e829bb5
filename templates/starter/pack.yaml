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
values:
  lantern-reach: 3"
