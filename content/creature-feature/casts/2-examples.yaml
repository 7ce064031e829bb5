- name: Van Beuren's Irregulars
  group: Example Casts
  side: Heroes
  icon: monster-hunter
  scenarios:
    - The Cabin in the Woods
    - The Break Down
    - The Summoning
    - Innocents Lost
    - ...and None Shall Survive!
    - Resupply Drop
  members:
    - name: Otto Van Beuren
      archetype: Monster Hunter
      icon: monster-hunter
      adds: {Def: 1, Str: 1, Int: 2, Mor: 2}
      rules: [Leader (1), Medic, Disarm, Concealment]
      attacks: [Pistol]
      improve: {Pistol: 1}
      gadgets: [Silver Ammunition, Holy Symbol, Torch]
    - {profile: The Jock, gadgets: [Standard Flashlight]}
    - {profile: The Bombshell, gadgets: [Holy Water]}
    - {profile: The Brain, gadgets: [UV Flashlight, Smelling Salts]}
  flavour: A crossover episode. Otto has read the script, and refuses to work with the dog.

- name: The Shuffling Masses
  group: Example Casts
  side: Villains
  icon: zombie-horde-large
  scenarios: [The Cabin in the Woods, The Break Down, Innocents Lost]
  members:
    - Frank the Zombie Tank
    - Bubbles Smart Zombie
    - Large Zombie Horde
    - Small Zombie Horde
    - {profile: Un-named Zombie, count: 6}
    - {profile: Un-named Zombie, count: 2, upgrades: [Fast Zombie]}
  flavour: Everyone who answered the advertisement, and several who were buried near it.

- name: Gila Comes Ashore
  group: Example Casts
  side: Villains
  icon: gila
  scenarios: [The Cabin in the Woods, The Break Down, Innocents Lost]
  members:
    - Gila
    - {profile: Un-named Zombie, count: 6}
  flavour: The bomb tests woke her. They did the bathers no good either.

- name: The Cult of the Green Star
  group: Example Casts
  side: Villains
  icon: cultist
  scenarios: [The Summoning]
  members:
    - Mummified Egyptian
    - The See-Through Dude
    - {profile: Un-named Zombie, name: Risen Cultist, icon: cultist, count: 5}
    - {profile: Un-named Zombie, count: 4}
  text: >-
    The five cultists are Un-named Zombies in robes: make them your Magi. While nine zombies stand, [[Relentless!]]
    gives five extra actions, enough for every cultist to cast.
  flavour: The chant has only one vowel, which suits the congregation.

- name: The Late Risers
  group: Example Casts
  side: Villains
  icon: named-zombie
  scenarios: ["...and None Shall Survive!", Resupply Drop]
  members:
    - name: Bubba
      archetype: Zombie With a Name
      icon: named-zombie
      adds: {Def: 1, Hits: 2, Str: 2}
      rules: [Razor Sharp Claws]
      improve: {Bite: 1}
    - Frank the Zombie Tank
    - Bubbles Smart Zombie
  flavour: Three names in the credits, and a whole cemetery of understudies.

- name: It Came from the Prop Room
  group: Example Casts
  side: Villains
  icon: monster-of-the-week
  scenarios: ["...and None Shall Survive!", Resupply Drop]
  members:
    - name: The Bubble-Wrap Beast
      archetype: Monster of the Week
      icon: monster-of-the-week
      adds: {Def: 2, Hits: 2, Str: 2, Mor: 2, Int: -1}
      rules: [Vulnerability (3 to Fire), Horns, Tentacle Crush, Regeneration, Roar]
      improve: {Brawl: 1, Tentacle Crush: 1}
  flavour: You can hear it coming. It pops.
