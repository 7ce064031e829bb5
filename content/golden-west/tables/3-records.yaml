- name: Monster Damage
  icon: wound
  card: true
  only_with: [Critters and Their Keepers]
  heading: Critter
  columns: [Flesh, Serious, Dead]
  text: |-
    No critter feels a graze. **Heals:** by [[Resurrection]], unless dealt by wood (vampire) or silver (werewolf). **Limb:** limb breakers only. **Vital:** head hits and limb breakers only.
  mentions: [Resurrection]
  rows:
    - {name: Vampire, cells: [Ignore, Heals, Heals]}
    - {name: Werewolf, cells: [Ignore, Heals, Heals]}
    - {name: Construct, cells: [Limb, Adds up, -1 Life]}
    - {name: Zombie, cells: [Vital, Vital, Vital]}
    - {name: Mummy, cells: [Vital, Vital, Vital]}

- name: Wound Record
  icon: heart
  colour: red
  card: true
  copies: 8
  for_each: [Critter]
  heading: Where
  columns: [Flesh, Serious, Dead]
  design: wound-record.svg.j2
  text: Tick each wound in pencil, and ring any that can’t heal. Tick each card as you add it.
  rows:
    - {name: Head, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Chest, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Belly, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Right arm, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Left arm, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Right leg, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}
    - {name: Left leg, cells: [":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box: :tick-box:", ":tick-box: :tick-box:"]}

- name: Stress Track
  icon: moon
  colour: blue
  card: true
  copies: 6
  design: stress-track.svg.j2
  heading: Turn
  columns: [2D6, Done]
  text: Tick each turn in combat or in sight of it. Beat the number and you change.
  rows:
    - {name: "1", cells: [Beat 10, ":tick-box:"]}
    - {name: "2", cells: [No roll, ":tick-box:"]}
    - {name: "3", cells: [Beat 8, ":tick-box:"]}
    - {name: "4", cells: [No roll, ":tick-box:"]}
    - {name: "5", cells: [Beat 6, ":tick-box:"]}
    - {name: "6", cells: [No roll, ":tick-box:"]}
    - {name: "7", cells: [Beat 4, ":tick-box:"]}
    - {name: 8+, cells: [Change!, ":tick-box:"]}

- name: Choice of Victim
  icon: west-mummy
  card: true
  heading: Order
  columns: [Victim]
  text: A mummy takes the first that it can find.
  rows:
    - {name: 1st, cells: [Anyone unconscious]}
    - {name: 2nd, cells: [Anyone wounded]}
    - {name: 3rd, cells: ["A [[Citizen]] child"]}
    - {name: 4th, cells: [A Citizen woman]}
    - {name: 5th, cells: [An elderly Citizen]}
    - {name: 6th, cells: ["A [[Gunman]]"]}
    - {name: 7th, cells: ["A [[Shootist]] or [[Legend]]"]}
    - {name: 8th, cells: [A wrestling woman]}

- name: Zombie Group Size
  icon: west-zombie
  colour: green
  dice: D6
  card: true
  only_with: [Critters and Their Keepers]
  text: Roll for each group, unless the scenario gives a number.
  rows:
    - {roll: 1-3, name: Four zombies, text: A slow week on Boot Hill.}
    - {roll: 4-5, name: Five zombies, text: The whole poker table.}
    - {roll: 6, name: Six zombies, text: Enough to carry their own coffin.}
