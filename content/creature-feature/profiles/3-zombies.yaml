- name: Un-named Zombie
  group: Zombie Extras
  side: Villains
  role: Walking Dead
  rank: Extra
  icon: zombie
  cost: 5
  stats: {Mov: 3, Def: 2, Hits: 1, Str: 2, Agi: 2, Int: 1, Mor: 1}
  rules: [Alien (Monster), Zombie Infection, Brain Dead, Slow, Sharp Teeth]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 2, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 4}
  upgrades:
    - {name: Fast Zombie, cost: 10, stats: {Mov: +3}, remove: [Slow], text: Moves 1D6+3" and is not Slow.}
  flavour: Works for lunch.

- name: Small Zombie Horde
  group: Zombie Extras
  side: Villains
  role: Walking Dead
  rank: Extra
  icon: zombie-horde-small
  cost: 20
  stats: {Mov: 3, Def: 2, Hits: 3, Str: 4, Agi: 2, Int: 1, Mor: 1}
  rules: [Alien (Monster), Horde, Brain Dead, Sharp Teeth, Slow]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 6}
  base: 30mm
  needs: {Small Horde Base: 1, Wound: 2}
  text: About five zombies on one 30mm base.
  flavour: Table for five. No need for menus.

- name: Large Zombie Horde
  group: Zombie Extras
  side: Villains
  role: Walking Dead
  rank: Extra
  icon: zombie-horde-large
  cost: 40
  stats: {Mov: 3, Def: 2, Hits: 5, Str: 6, Agi: 2, Int: 1, Mor: 1}
  rules: [Alien (Monster), Horde, Brain Dead, Sharp Teeth, Slow]
  attacks:
    - {name: Brawl, range: melee, hit: 3+, str: 6, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 8}
  base: 50mm
  needs: {Large Horde Base: 1, Wound: 4}
  text: Ten to twenty zombies on one 50mm base.
  flavour: The same six extras, going round behind the camera.

- name: Zombie Herd
  group: Zombie Extras
  side: Villains
  role: Walking Dead
  rank: Extra
  icon: zombie-herd
  cost: 100
  stats: {Mov: 3, Def: 2, Hits: 9, Str: 10, Agi: 2, Int: 1, Mor: 1}
  rules: [Alien (Monster), Horde, Brain Dead, Sharp Teeth, Slow]
  attacks:
    - {name: Brawl, range: melee, hit: 3+, str: 10, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 12}
  base: 120mm
  needs: {Herd Base: 1, Wound: 8}
  text: Thirty to fifty zombies on one 120mm base, the size of a CD.
  flavour: More people than have ever watched the show.
