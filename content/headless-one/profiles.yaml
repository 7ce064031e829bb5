- name: The Headless One
  aka: [Headless One]
  side: Neutral
  role: Special character
  icon: gothic-headless
  cost: 125
  stats: {M: 5, WS: 6, BS: 0, S: 5, T: 4, W: 2, I: 5, A: 3, Ld: 10}
  attacks:
    - {name: Two Enormous Swords, range: melee}
  rules: [Acrobat, Lightning Reflexes, Step Aside, Expert Swordsman, Fearsome, Beheading, Regenerate, Undead]
  flavour: He has tried on a great many heads. None has suited him yet.
