- name: Misty Apparition
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: misty-apparition
  stats: {Mov: 3, Def: 0, Hits: 1, Str: 1, Agi: 3, Int: 3, Mor: 3}
  rules: [Incorporeal (permanent), Invisible, Telekinesis, Hover]
  text: Never takes solid form, so only Unexplained effects can harm it. Attacks only with [[Telekinesis]].
  flavour: Not all there, and never was.

- name: Black Dog
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: black-dog
  stats: {Mov: 8, Def: 0, Hits: 2, Str: 3, Agi: 3, Int: 3, Mor: 3}
  rules: [Incorporeal (permanent), Invisible, Telekinesis]
  attacks:
    - {name: Bite, range: melee, hit: 5+, str: 7}
  text: Once in each activation, it may turn solid just long enough to make one Bite attack.
  flavour: Its bark makes no sound at all. Its bite is worse.
  accept: {code: derived-value, reason: "Published with Bite at Str 7, though its Str of 3 gives 5."}

- name: Playful Child
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: playful-child
  stats: {Mov: 6, Def: 0, Hits: 2, Str: 2, Agi: 3, Int: 3, Mor: 3}
  rules: [Incorporeal (permanent), Invisible, Telekinesis, Small]
  text: Never takes solid form. Attacks only with [[Telekinesis]].
  flavour: Ninety years past bedtime, and would like the ball back, please.

- name: Forlorn Lover
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: forlorn-lover
  stats: {Mov: 6, Def: 0, Hits: 2, Str: 2, Agi: 3, Int: 3, Mor: 3}
  rules: [Incorporeal (permanent), Invisible, Telekinesis, Energy Blast]
  text: Never takes solid form. Attacks only with [[Telekinesis]] and [[Energy Blast]].
  flavour: He said that he would only be a minute.

- name: The Trickster
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: trickster
  stats: {Mov: 6, Def: 3/0, Hits: 3, Str: 3, Agi: 5, Int: 5, Mor: 5}
  rules: [Fearsome, Incorporeal, Invisible, Telekinesis, Flyer]
  attacks:
    - {name: Brawl, range: melee, hit: 5+, str: 3, rules: [Stuns]}
  text: Starts [[Incorporeal]], with Def 0. May take solid form, with Def 3.
  flavour: Delighted to show you the way out. Mind the step.

- name: Vengeful Witch
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: witch
  stats: {Mov: 6, Def: 3/0, Hits: 3, Str: 3, Agi: 4, Int: 5, Mor: 5}
  rules: [Fearsome, Incorporeal, Invisible, Telekinesis, Flyer, Mind Blast]
  attacks:
    - {name: Brawl, range: melee, hit: 5+, str: 3, rules: [Stuns]}
  text: Starts [[Incorporeal]], with Def 0. May take solid form, with Def 3.
  flavour: Her contract with the Devil had no retirement clause.

- name: Demon
  group: Restless Spirits
  side: Spirits
  role: Haunting
  icon: demon
  stats: {Mov: 6, Def: 4, Hits: 5, Str: 5, Agi: 3, Int: 5, Mor: 5}
  rules:
    - Alien (Monster)
    - Fearsome
    - Vulnerability (3 to Holy Symbols)
    - Phobia (Holy Symbols)
    - Hypnotize
    - Sharp Teeth
    - Invulnerable (1)
    - Most Wanted
    - Pyrokinesis
  attacks:
    - {name: Brawl, range: melee, hit: 4+, str: 5, rules: [Stuns]}
    - {name: Bite, range: melee, hit: 5+, str: 7}
    - {name: Pyrokinesis, range: "[[=pyrokinesis-range]]", hit: 4+, str: 3}
  flavour: The only one in the house who was never alive, and it holds that against you.
