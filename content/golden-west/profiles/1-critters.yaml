- name: Flesh Construct
  aka: [Human Construct]
  group: Critters
  side: Monsters
  role: Construct
  rank: Critter
  icon: west-flesh-construct
  stats: {Move: 2D6, Level: Gunman, Lives: 2, Number: 1}
  rules: [Construct, Built to Last, Ham-Fisted, Strength, Stupidity, Music Fascination, Flame Phobia]
  attacks:
    - {name: Pistol, range: ranged, att: "-", def: "-"}
    - {name: Fists, range: melee, att: 6, def: 5}
    - {name: Clubbed Pistol, range: melee, att: 4, def: 4}
    - {name: CHOKE!, range: melee, att: 3, def: 1}
    - {name: SQUEEEZE!, range: melee, att: 4, def: 1}
  needs: {CHOKE!: 0, SQUEEEZE!: 0, Wound Record: 1, Life Lost: 1}
  flavour: Wanted in five counties, under five names, a piece at a time.

- name: Mud Man
  aka: [Golem]
  group: Critters
  side: Monsters
  role: Construct
  rank: Critter
  icon: west-mud-man
  stats: {Move: 2D6, Level: Citizen, Lives: 3, Number: 1}
  rules: [Construct, Built to Last, Ham-Fisted, Strength, Stupidity, Music Fascination, Flame Phobia]
  attacks:
    - {name: Pistol, range: ranged, att: "-", def: "-"}
    - {name: Fists, range: melee, att: 6, def: 5}
    - {name: Clubbed Pistol, range: melee, att: 4, def: 4}
    - {name: CHOKE!, range: melee, att: 3, def: 1}
    - {name: SQUEEEZE!, range: melee, att: 4, def: 1}
  needs: {CHOKE!: 0, SQUEEEZE!: 0, Wound Record: 1, Life Lost: 2}
  text: Tries to [[Trample]] prone figures. A knock-out is a Flesh Wound.
  flavour: Forty acres of good bottom land, and all of it angry.

- name: Straw Man
  aka: [Scarecrow]
  group: Critters
  side: Monsters
  role: Construct
  rank: Critter
  icon: west-straw-man
  stats: {Move: 2D6, Level: "-", Lives: 1, Number: 1}
  rules: [Construct, Built to Last, Swordsman, Stupidity, Music Fascination, Flame Phobia, Flame Vulnerability]
  attacks:
    - {name: Cleaver or Sickle, range: melee, att: "-", def: "-"}
    - {name: Fists, range: melee, att: 4, def: 3}
  needs: {Wound Record: 1}
  text: A knock-out is a Flesh Wound.
  flavour: The crows left in June. The farmer should have gone with them.

- name: Aztec Mummy
  group: Critters
  side: Monsters
  role: Mummy
  rank: Critter
  icon: west-mummy
  stats: {Move: 2D6, Level: "-", Lives: 1, Number: 1-3}
  rules: [Implacable, The Old Rite, Flame Vulnerability]
  attacks:
    - {name: Blade or Club, range: melee, att: "-", def: "-"}
    - {name: Punch, range: melee, att: "-", def: "-"}
    - {name: REND!, range: melee, att: 3, def: 2}
    - {name: SQUEEEZE!, range: melee, att: 4, def: 1}
    - {name: CHOKE!, range: melee, att: 3, def: 1}
  needs: {Wound Record: 1}
  flavour: Five cents a look, said the showman. It has come for its share.

- name: Vampire
  group: Critters
  side: Monsters
  role: Master vampire
  rank: Critter
  icon: west-vampire
  stats: {Move: 2D6/3D6, Level: Shootist, Lives: 1, Number: 1}
  rules: [Vampirism, Resurrection, Mesmerize, Bossman, Strength, Terrifying, Flame Vulnerability,
          Wooden Object Vulnerability, Holy Object Phobia, Holy Water Aversion]
  attacks:
    - {name: Any Gun, range: ranged, att: "-", def: "-"}
    - {name: Vampire Bite, range: melee, att: 2, def: 0}
    - {name: REND!, range: melee, att: 2, def: 1}
    - {name: CHOKE!, range: melee, att: 3, def: 1}
  needs: {REND!: 0, CHOKE!: 0, Wound Record: 1}
  flavour: He will gladly meet you in the street, but noon is inconvenient.

- name: Vampire Bride
  extends: Vampire
  role: Lesser vampire
  icon: west-vampire-bride
  stats: {Move: 2D6/3D6, Level: Gunman, Lives: 1, Number: 1}
  rules: [Vampirism, Resurrection, Mesmerize, Alluring, Bossman, Strength, Terrifying, Flame Vulnerability,
          Wooden Object Vulnerability, Holy Object Phobia, Holy Water Aversion]
  flavour: She had the part about death struck from the vows.

- name: Vampire Minion
  aka: [Undead Minion]
  extends: Vampire
  role: Lesser vampire
  icon: west-vampire-minion
  stats: {Move: 2D6/3D6, Level: Gunman, Lives: 1, Number: 1}
  rules: [Vampirism, Resurrection, Bossman, Strength, Terrifying, Flame Vulnerability,
          Wooden Object Vulnerability, Holy Object Phobia, Holy Water Aversion]
  flavour: Buried on Tuesday. Back at the bar by Friday, and thirstier.

- name: Zombie
  group: Critters
  side: Monsters
  role: Walking dead
  rank: Critter
  icon: west-zombie
  together: true
  stats: {Move: 1D6, Level: Citizen, Lives: 1, Number: 4-6}
  rules: [Shambling Mob, Dead Already, Ham-Fisted, Stupidity, Music Fascination, Rotting, Holy Water Aversion]
  attacks:
    - {name: Pistol, range: ranged, att: "-", def: "-"}
    - {name: BITE!, range: melee, att: 4, def: 1}
    - {name: REND!, range: melee, att: 3, def: 2}
    - {name: SQUEEEZE!, range: melee, att: 4, def: 1}
  needs: {BITE!: 0, REND!: 0, SQUEEEZE!: 0, Wound Record: 1}
  flavour: Died with his boots on, which has saved time.

- name: Wolf Warrior
  group: Critters
  side: Monsters
  role: Werewolf
  rank: Critter
  icon: west-wolf-warrior
  stats: {Move: 3D6, Level: Spirit, Lives: 1, Number: 3-6}
  rules: [Werewolf, Stress Threshold, Resurrection, Music Fascination, Silver Object Vulnerability, Silver Object Phobia]
  attacks:
    - {name: Any Gun, range: ranged, att: "-", def: "-", notes: As a human}
    - {name: BITE!, range: melee, att: 4, def: 1, notes: As a wolf}
    - {name: REND!, range: melee, att: 3, def: 2, notes: As a wolf}
  needs: {Wound Record: 1}
  text: In human form, moves and acts as a [[Spirit Warrior]].
  flavour: The wolves looked him over, and made room.

- name: Pack Leader
  aka: [Chief, Pack Leader Shaman]
  extends: Wolf Warrior
  icon: west-pack-leader
  stats: {Move: 3D6, Level: Legend, Lives: 1, Number: 1}
  rules: [Werewolf, Call of the Pack, Stress Threshold, Resurrection, Music Fascination,
          Silver Object Vulnerability, Silver Object Phobia]
  text: In human form, moves and acts as a [[Legend]].
  flavour: He seldom raises his voice. When he does, the whole valley answers.

- name: Lycanthrope
  extends: Wolf Warrior
  icon: west-lycanthrope
  stats: {Move: 3D6, Level: Own, Lives: 1, Number: 1}
  rules: [Werewolf, Lycanthropy, Stress Threshold, Resurrection, Music Fascination,
          Silver Object Vulnerability, Holy Water Aversion, Silver Object Phobia]
  text: Keeps the level it had before the bite.
  flavour: Asks for his wages in paper, and gets through a lot of shirts.
