- name: Not Quite an Attack Dog
  group: The Detectives
  side: Heroes
  role: Flamboyant Agent
  rank: Star
  icon: attack-dog
  cost: 45
  stats: {Mov: 9, Def: 5, Hits: 3, Str: 3, Agi: 4, Int: 2, Mor: 4}
  rules: [Luck (2), Seduce, Scaredy Cat, Heroic Surge, Sharp Teeth, I Will Return, Screamer, Infiltrator, Disarm, Rage]
  star_quality: Making Their Own Luck
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 3, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 4+, str: 5}
  flavour: Top billing, the best lines, and the first one under the sofa.

- name: The Questionably Hungry Youth
  group: The Detectives
  side: Heroes
  role: Plucky Assistant
  rank: Co-star
  icon: hungry-youth
  cost: 27
  stats: {Mov: 7, Def: 5, Hits: 3, Str: 3, Agi: 3, Int: 2, Mor: 3}
  rules: [Luck (2), Concealment, Scaredy Cat, Heroic Surge, Screamer, Drive, Vehicle (Van)]
  attacks:
    - {name: Brawl, range: melee, hit: 5+, str: 3, rules: [Stuns]}
    - {name: Sling, range: 12", hit: 5+, str: 3, rules: [Primitive, 2 Shots]}
  flavour: Always volunteers to search the kitchen.

- name: The Brain
  group: The Detectives
  side: Heroes
  role: Crackpot Inventor
  rank: Co-star
  icon: brainy
  cost: 36
  stats: {Mov: 6, Def: 3, Hits: 3, Str: 2, Agi: 3, Int: 5, Mor: 5}
  rules: [Boffin (2), Gadgets, Medic, Repair, Leader (1)]
  attacks:
    - {name: Brawl, range: melee, hit: 6+, str: 2, rules: [Stuns]}
    - {name: Stun Pistol, range: 8", hit: 5+, str: 4, rules: [High-Tech, Stuns]}
  flavour: Solved it before the first advert, but there is half an hour to fill.

- name: The Jock
  group: The Detectives
  side: Heroes
  role: Investigative Academic
  rank: Co-star
  icon: jock
  cost: 40
  stats: {Mov: 6, Def: 4, Hits: 3, Str: 4, Agi: 2, Int: 2, Mor: 4}
  rules: [Heroic Surge, Inspirational, Luck (1), Leader (1), Blocker, Drive]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Pistol, range: 12", hit: 4+, str: 3, rules: [Pistol]}
  flavour: He has a plan. The plan is to split up.

- name: The Bombshell
  group: The Detectives
  side: Heroes
  role: Angel of Justice
  rank: Co-star
  icon: bombshell
  cost: 32
  stats: {Mov: 6, Def: 3, Hits: 3, Str: 3, Agi: 5, Int: 2, Mor: 4}
  rules: [Luck (1), Disarm, Kung Fu Grip, Sixth Sense, Seduce, Leader (1)]
  attacks:
    - {name: Brawl, range: melee, hit: 3+, str: 3, rules: [Stuns]}
    - {name: Pistol, range: 12", hit: 4+, str: 3, rules: [Pistol]}
  flavour: Hired to scream. Has so far put three monsters in plaster.
