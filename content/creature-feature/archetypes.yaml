- name: Monster Hunter
  side: Heroes
  rank: Star
  icon: monster-hunter
  cost: 45
  stats: {Mov: 6, Def: 3, Hits: 3, Str: 3, Agi: 3, Int: 3, Mor: 3}
  rules: [Luck (2), Sixth Sense]
  star_quality: I Know Thy Weakness
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 3, rules: [Stuns]}
  adds: {free: 5, extra: 5, cost: 5, trade: {Mov: 2}}
  effects:
    free: 6
    from: [Combat, Physical, Knowledge]
    disadvantages: 2
    disadvantages_from: [Disadvantages]
  new_attack: {from: [Basic], hit: 4+, cost: 5}
  improve: {column: Hit, cost: 5}
  flavour: Has met everything that goes bump in the night, and bumped back.

- name: Monster of the Week
  side: Villains
  rank: Star
  icon: monster-of-the-week
  cost: 60
  stats: {Mov: 6, Def: 3, Hits: 3, Str: 3, Agi: 3, Int: 3, Mor: 3}
  rules: [Alien (Monster), Fearsome]
  star_quality: "...or is it?"
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 3, rules: [Stuns]}
  adds: {free: 5, extra: 5, cost: 5, trade: {Mov: 2}}
  effects:
    free: 5
    from: [Unexplained, Traits]
    choose: [Phobia, Vulnerability]
    disadvantages: 2
    disadvantages_from: [Disadvantages]
  new_attack: {from: [Basic], hit: 5+, cost: 5}
  improve: {column: Hit, cost: 5}
  text: You cannot give up the Phobia or Vulnerability that it starts with.
  flavour: Designed on Monday, painted on Tuesday, still tacky on the night.

- name: Zombie With a Name
  aka: [Named Zombie]
  side: Villains
  rank: Co-star
  icon: named-zombie
  cost: 20
  stats: {Mov: 3, Def: 2, Hits: 1, Str: 2, Agi: 1, Int: 1, Mor: 1}
  rules: [Alien (Monster), Zombie Infection, Sharp Teeth, Slow]
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 2, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 4}
  adds: {free: 4, extra: 2, cost: 5, trade: {Mov: 2}}
  effects:
    free: 3
    from: [Unexplained, Traits]
    disadvantages: 1
    disadvantages_from: [Disadvantages]
  new_attack: {from: [Basic, Military], hit: 5+, cost: 5}
  improve: {column: Hit, cost: 5, best: 4+}
  flavour: One line of dialogue, one word long, and he insists on a dressing room.
