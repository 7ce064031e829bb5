- name: Ghoul Hunter
  side: Heroes
  role: Tracker
  icon: monster-hunter
  cost: 35
  stats: {Move: 6, Armour: 2, Hits: 4, Might: 3}
  attacks:
    - {name: Crossbow, range: 18", hit: 4+, damage: 2}
    - {name: Stake, range: melee, hit: 3+, damage: 1}
  text: Once a game, re-roll a missed attack.
