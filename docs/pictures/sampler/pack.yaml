# The small pack that make_pictures.py prints in every theme, with a piece of every kind.
format: 1
title: Sampler
icon: haunted-house
system:
  stats: [Move, Armour, Hits, Might]
  attack: [Range, Hit, Damage]
  cost: Points
