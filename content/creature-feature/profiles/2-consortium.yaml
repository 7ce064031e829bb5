- name: Re-animated Golem
  group: The Consortium
  side: Villains
  role: Monster of the Week
  rank: Star
  archetype: Monster of the Week
  icon: golem
  cost: 85
  stats: {Mov: 4, Def: 5, Hits: 5, Str: 7, Agi: 3, Int: 3, Mor: 4}
  rules: [Alien (Monster), Fearsome, Phobia (Fire), Heroic Surge, Blocker, Mechanoid (Construct)]
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 7, rules: [Stuns]}
  flavour: A man of many parts, none of them speaking.
  accept: {code: build-cost, reason: "Published at 85, though the archetype gives 75."}

- name: Mummified Egyptian
  group: The Consortium
  side: Villains
  role: Monster of the Week
  rank: Star
  archetype: Monster of the Week
  icon: mummy
  cost: 85
  stats: {Mov: 4, Def: 5, Hits: 5, Str: 4, Agi: 3, Int: 7, Mor: 4}
  rules: [Alien (Monster), Fearsome, Vulnerability (3 to Fire), Psychic, Telekinesis, Mind Blast, Hypnotize]
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
  flavour: Three thousand years in the business, and he still flinches at “that’s a wrap”.
  accept: {code: build-cost, reason: "Published at 85, though the archetype gives 80."}

- name: Romantic Vampire
  group: The Consortium
  side: Villains
  role: Monster of the Week
  rank: Star
  archetype: Monster of the Week
  icon: romantic-vampire
  cost: 85
  stats: {Mov: 6, Def: 4, Hits: 5, Str: 5, Agi: 3, Int: 5, Mor: 5}
  rules:
    - Alien (Monster)
    - Fearsome
    - Vulnerability (3 to Holy Symbols)
    - Phobia (Holy Symbols)
    - Phobia (Sunlight)
    - Hypnotize
    - Sharp Teeth
    - Regeneration
    - Incorporeal
    - Invulnerable (1)
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 5, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 7}
  flavour: Never stays for breakfast.
  accept: {code: build-cost, reason: "Published at 85, though the archetype gives 80."}

- name: Where-wolf?
  group: The Consortium
  side: Villains
  role: Monster of the Week
  rank: Star
  archetype: Monster of the Week
  icon: werewolf
  cost: 85
  stats: {Mov: 8, Def: 4, Hits: 5, Str: 4, Agi: 5, Int: 3, Mor: 4}
  rules:
    - Alien (Monster)
    - Fearsome
    - Vulnerability (3 to Silver)
    - Alternate Form
    - Razor Sharp Claws
    - Regeneration
    - Heroic Surge
    - Daring Leap
    - Roar
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Claws, range: melee, hit: 4+, str: 5}
  flavour: Available for filming three nights a month.
  accept: {code: illegal-build, reason: "Published with six additional effects, though the archetype allows five."}

- name: Alternate Form (Human)
  aka: [Human Form]
  group: The Consortium
  side: Villains
  role: Monster in Disguise
  icon: werewolf-human
  stats: {Mov: 6, Def: 3, Hits: 3, Str: 3, Agi: 3, Int: 3, Mor: 3}
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 3, rules: [Stuns]}
  text: Spend a special action to [[rule:Alternate Form|change form]]. Damage carries over. In this form, the model loses its basic special effects.
  flavour: Such a quiet neighbour. Gets through a lot of shirts.

- name: The See-Through Dude
  group: The Consortium
  side: Villains
  role: Mad Scientist
  rank: Co-star
  icon: see-through-dude
  cost: 60
  stats: {Mov: 6, Def: 3, Hits: 2, Str: 3, Agi: 5, Int: 6, Mor: 4}
  rules: [Boffin (2), Repair, Invisible, Saboteur]
  attacks:
    - {name: Brawl, range: melee, hit: 6+, str: 3, rules: [Stuns]}
    - {name: Alien Pistol, range: 16", hit: 4+, str: 4, rules: [High-Tech, Laser, Pistol]}
  flavour: Claims a fee for every episode. Nobody can prove otherwise.

- name: Fish-Sticks
  group: The Consortium
  side: Villains
  role: Failed Experiment
  rank: Co-star
  icon: fish-man
  cost: 60
  stats: {Mov: 6, Def: 4, Hits: 3, Str: 3, Agi: 6, Int: 3, Mor: 5}
  rules: [Alien (Monster), Fearsome, Luck (1), Aquatic, Body Armour, Razor Sharp Claws]
  attacks:
    - {name: Brawl, range: melee, hit: 3+, str: 3, rules: [Stuns]}
    - {name: Claws, range: melee, hit: 4+, str: 4}
  flavour: Often battered, never beaten.

- name: Bubbles Smart Zombie
  group: The Consortium
  side: Villains
  role: Zombie With a Name
  rank: Co-star
  archetype: Zombie With a Name
  icon: zombie-bubbles
  cost: 30
  stats: {Mov: 3, Def: 2, Hits: 1, Str: 2, Agi: 1, Int: 1, Mor: 0}
  rules: [Alien (Monster), Zombie Infection, Sharp Teeth, Great Strength]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 2, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 4}
    - {name: SMG, range: 16", hit: 4+, str: 3, rules: [Burst, Can't Aim]}
  flavour: Knows which end of the gun is loud. Among zombies, that is a doctorate.

- name: Frank the Zombie Tank
  group: The Consortium
  side: Villains
  role: Zombie With a Name
  rank: Co-star
  archetype: Zombie With a Name
  icon: zombie-frank
  cost: 30
  stats: {Mov: 3, Def: 3, Hits: 3, Str: 4, Agi: 1, Int: 1, Mor: 0}
  rules: [Alien (Monster), Zombie Infection, Brain Dead, Sharp Teeth, Great Strength]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 6}
  flavour: Never got the hang of doors. Never needed to.
  accept: {code: build-cost, reason: "Published at 30, though the archetype gives 20."}
