- name: The Master Vampire
  group: Special Guest Stars
  side: Villains
  role: First of the Undead
  rank: Special Guest Star
  icon: master-vampire
  cost: 150
  stats: {Mov: 6, Def: 6, Hits: 8, Str: 8, Agi: 6, Int: 6, Mor: 6}
  rules: [Alien (Monster), Fearsome, Hypnotize, Sharp Teeth, Regeneration, Incorporeal, Invulnerable (2), Entourage]
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 2+, str: 8, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 3+, str: 10}
  flavour: Every other vampire is a remake. After so many lonely centuries, he would love you to join the family.

- name: The Horror from Hoboken
  group: Special Guest Stars
  side: Villains
  role: Great Beast
  rank: Special Guest Star
  icon: blob
  cost: 150
  stats: {Mov: 6*, Def: 3, Hits: 10, Str: 4, Agi: 2, Int: 3, Mor: 5}
  rules:
    - Alien (Monster)
    - Infiltrator
    - Fearsome
    - Vulnerability (3 to Cold)
    - Amorphous
    - Organic Consumption
    - Tentacle Crush
    - Sharp Teeth
  star_quality: Unearthly Constitution
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Tentacle Crush, range: melee, hit: 4+, str: 4, notes: 1D6 attacks}
    - {name: Bite, range: melee, hit: 5+, str: 6}
  needs: {Amorphous Base: 10}
  text: Mov is for each base; all must stay touching.
  flavour: Came by comet, settled in the New Jersey sewers, and has outgrown the local cuisine.

- name: Gila
  group: Special Guest Stars
  side: Villains
  role: Giant Monster
  rank: Special Guest Star
  icon: gila
  cost: 150
  stats: {Mov: 5, Def: 6, Hits: 8, Str: 6, Agi: 2, Int: 3, Mor: 5}
  rules:
    - Massive
    - Alien (Monster)
    - Body Armour
    - Fearsome
    - Vulnerability (3 to Cold)
    - Sharp Teeth
    - Energy Blast (Fire)
    - Roar
    - Are You My Mommy?
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 8}
    - {name: Energy Blast, range: ranged, hit: 3+, str: 4, rules: [High Caliber, 1 Hit or Stuns]}
  needs: {Egg: 6}
  flavour: Woken by the bomb tests, and looking for somewhere nice to raise a family. Your town will do.
  accept: {code: derived-value, reason: "Published with Brawl at Str 4, though her Str is 6."}

- name: Little Gila
  group: Special Guest Stars
  side: Villains
  role: Hatchling
  rank: Extra
  icon: little-gila
  stats: {Mov: 8, Def: 4, Hits: 3, Str: 4, Agi: 3, Int: 3, Mor: 3}
  rules: [Large, Alien (Monster), Body Armour, Fearsome, Vulnerability (3 to Cold), Sharp Teeth]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 4, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 6}
  text: Not for hire. Hatches from an [[Egg]].
  flavour: Has its mother’s eyes, and somebody else’s leg.
