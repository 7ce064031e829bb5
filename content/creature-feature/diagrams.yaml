- name: Who hears you
  about: [Shhh!]
  text: >-
    The Brain spends an action. One zombie is within [[=zombie-notice]] of her: it rolls a 3, and may come 3" closer.
    The other is too far away to roll.
  size: [14in, 8in]
  terrain:
    - {name: Graves, at: [12.2in, 3.4in], size: [2.4in, 2.4in], turn: 5, label: "-"}
  figures:
    - {name: Brain, icon: brainy, side: Heroes, at: [2in, 5.6in]}
    - {name: Near, label: Rolls a 3, icon: zombie, side: Villains, at: [8.484in, 5.6in]}
    - {name: After, label: "-", icon: zombie, side: Villains, at: [5.484in, 5.6in], ghost: true}
    - {name: Far, label: No roll, icon: zombie, side: Villains, at: [9.884in, 1.293in]}
  lines:
    - {from: Brain, to: Near, length: 5.5in, within: "[[=zombie-notice]]", offset: -1.1in}
    - {from: Near, to: After, kind: move, length: 3in, label: "-"}
    - {from: Brain, to: Far, length: 8in, beyond: "[[=zombie-notice]]"}

- name: Drawn by gunfire
  about: [Brains!]
  text: >-
    The Jock shoots, and the villains put a [[Sound]] token on a zombie. On its next move it rolls a 1, but still
    lurches [[=zombie-lurch]] towards him.
  size: [14in, 5in]
  terrain:
    - {name: Track, path: "5.5in 0; 4.6in 2.5in; 5in 5in", width: 1.5in, smooth: true, label: "-"}
    - {name: Rocks, at: [8.4in, 4.2in], size: [2.2in, 1.2in], smooth: true, label: "-"}
  markers:
    - {token: Sound, at: [12.9in, 1.5in]}
  figures:
    - {name: Jock, icon: jock, side: Heroes, at: [1.6in, 2.2in], facing: east}
    - {name: Zombie, label: Rolls a 1, icon: zombie, side: Villains, at: [12in, 2.2in]}
    - {name: After, label: "-", icon: zombie, side: Villains, at: [8in, 2.2in], ghost: true}
  lines:
    - {from: Zombie, to: After, kind: move, length: "[[=zombie-lurch]]"}

- name: Seeing by lamplight
  about: [Stationary Light Sources, Darkness]
  text: >-
    Both zombies stand 9" from the Bombshell. The lamp lights 4" of the line to the first, which leaves 5" unlit: she may
    shoot. All 9" to the second is unlit, and sight ends after [[=dark-sight]].
  size: [15in, 11.6in]
  dark: true
  terrain:
    - {name: Trees, at: [13.2in, 2in], radius: 1.7in, label: "-"}
    - {name: Rocks, at: [2.6in, 10.3in], size: [2.8in, 1.4in], smooth: true, label: "-"}
    - {name: Lane, path: "0 1.6in; 4in 2.6in; 9in 3.6in; 15in 5in", width: 1.5in, smooth: true, label: "-"}
  markers:
    - {token: Light, name: Lamp, at: [7.492in, 1.543in]}
  templates:
    - {template: Stationary Light, at: Lamp, label: "Lit for [[=light-reach]] all round"}
  figures:
    - {name: Bombshell, icon: bombshell, side: Heroes, at: [2.5in, 7.2in]}
    - {name: Seen, icon: zombie, side: Villains, at: [12.484in, 7.2in]}
    - {name: Unseen, label: "Unseen: all unlit", icon: zombie, side: Villains, at: [11.95in, 10.42in]}
  lines:
    - {from: Bombshell, to: Seen, kind: sight, length: 9in, unlit: 5in}
    - {from: Bombshell, to: Unseen, kind: blocked, length: 9in, unlit: 9in, beyond: "[[=dark-sight]]", label: "-"}

- name: Where a flashlight shines
  about: [Mobile Light Sources, Flashlight Beam]
  text: >-
    The beam starts at the bearer’s base and runs [[=beam-length]] straight ahead. Only 2.5" of the line to
    this zombie is unlit, so he sees it. His friend’s line misses the beam, so she does not.
  size: [15in, 8in]
  dark: true
  terrain:
    - {name: Rocks, at: [13.4in, 6.7in], radius: 1in, label: "-"}
    - {name: Bushes, at: [7.6in, 0.9in], size: [3in, 1.5in], smooth: true, label: "-"}
  templates:
    - {template: Flashlight Beam, at: Bearer, label: "-"}
  figures:
    - {name: Bearer, icon: jock, side: Heroes, at: [1.8in, 2.6in], facing: Zombie}
    - {name: Friend, icon: brainy, side: Heroes, at: [2.6in, 6.7in]}
    - {name: Zombie, icon: zombie, side: Villains, at: [13.284in, 2.6in]}
  lines:
    - {from: Bearer, to: Zombie, kind: sight, length: 10.5in, unlit: 2.5in}
    - {from: Friend, to: Zombie, kind: blocked, beyond: "[[=dark-sight]]", label: No line of sight}

- name: Holding the house
  about: ["rule:Barricades"]
  text: >-
    A door takes three tokens and a window two. From outside, attack Def 3: each point of damage removes one token.
    From inside, each attack removes one, with no roll.
  size: [13in, 7.4in]
  terrain:
    - {name: Floor, points: "0 0; 11.6in 0; 11.6in 4in; 0 4in", label: "-"}
    - {name: Wall, path: "0 4in; 2.2in 4in", width: 0.3in, label: "-"}
    - {name: Wall, path: "4.4in 4in; 8in 4in", width: 0.3in}
    - {name: Wall, path: "9.6in 4in; 11.6in 4in; 11.6in 0", width: 0.3in}
    - {name: Bushes, at: [11.8in, 6.3in], radius: 0.9in, label: "-"}
    - {name: Crates, at: [1.2in, 1in], size: [1.6in, 1.2in], label: "-"}
  markers:
    - {token: Barricade, at: [2.95in, 3.8in], turn: -12}
    - {token: Barricade, at: [3.65in, 3.85in], turn: 14, label: Door}
    - {token: Barricade, at: [3.3in, 4.1in]}
    - {token: Barricade, at: [8.95in, 4.15in], turn: 10, label: Window}
    - {token: Barricade, at: [8.75in, 3.85in]}
  figures:
    - {name: Attack Def 3, icon: zombie, side: Villains, at: [3.3in, 5.092in]}
    - {name: No roll, icon: survivor, side: Heroes, at: [8.75in, 2.858in]}

- name: Cutting a blob in two
  about: [Amorphous]
  text: >-
    With five Hits, it has five bases, all touching. It loses a Hit, and the attacker removes the middle base. Now it is
    split, and must spend its movement to join up.
  size: [260mm, 100mm]
  figures:
    - {icon: blob, colour: green, at: [20mm, 38mm]}
    - {icon: blob, colour: green, at: [35mm, 58mm]}
    - {icon: blob, colour: green, at: [59mm, 51mm], label: Five Hits}
    - {icon: blob, colour: green, at: [83mm, 58mm]}
    - {icon: blob, colour: green, at: [98mm, 38mm]}
    - {icon: blob, colour: green, at: [162mm, 38mm]}
    - {icon: blob, colour: green, at: [177mm, 58mm]}
    - {colour: green, at: [201mm, 51mm], removed: true, label: Removed}
    - {icon: blob, colour: green, at: [225mm, 58mm]}
    - {icon: blob, colour: green, at: [240mm, 38mm]}
  lines:
    - {from: [116mm, 50mm], to: [144mm, 50mm], kind: move, label: "-"}

- name: Huddling round a torch
  about: ["gadget:Torch"]
  text: >-
    All three are lit. Otto and the Brain, who is inside the [[=torch-glow]] ring, ignore the fear penalty for the
    dark. The Jock does not.
  size: [14in, 8.6in]
  dark: true
  terrain:
    - {name: Trees, at: [1.4in, 1.6in], radius: 1.2in, label: "-"}
    - {name: Graves, at: [12.5in, 7in], size: [2.4in, 2.2in], label: "-"}
  templates:
    - {template: Torch Light, at: Otto, label: "-"}
  figures:
    - {name: Otto, icon: monster-hunter, side: Heroes, at: [7in, 4.3in]}
    - {name: Brain, icon: brainy, side: Heroes, at: [5.8in, 4.9in]}
    - {name: Jock, icon: jock, side: Heroes, at: [9.9in, 3.1in]}

- name: Too close to the cross
  about: [Phobia]
  text: >-
    Otto brandishes a [[Holy Symbol]], which both monsters dread. Only the one within [[=phobia-range]] takes a fear test.
  size: [14in, 6in]
  terrain:
    - {name: Crypt, at: [12in, 1.3in], size: [3in, 1.7in], label: "-"}
  figures:
    - {name: Otto, icon: monster-hunter, side: Heroes, at: [1.8in, 3in]}
    - {name: Tests, icon: romantic-vampire, side: Villains, at: [7.6in, 1.527in]}
    - {name: No test, icon: demon, side: Villains, at: [10.65in, 4.546in]}
  lines:
    - {from: Otto, to: Tests, length: 5in, within: "[[=phobia-range]]"}
    - {from: Otto, to: No test, length: 8in, beyond: "[[=phobia-range]]"}

- name: Wandering off
  about: [Loners Must Die]
  text: Her nearest ally is more than [[=loner-range]] away, so the villains may play this event on the monster’s attack.
  size: [19in, 6.5in]
  terrain:
    - {name: Pines, at: [9in, 1.2in], size: [7in, 2.2in], smooth: true, label: "-"}
    - {name: Tent, at: [2in, 1.3in], size: [2.6in, 1.8in], turn: -8, label: "-"}
  figures:
    - {name: Ally, icon: jock, side: Heroes, at: [1.8in, 4.2in]}
    - {name: Loner, icon: bombshell, side: Heroes, at: [15.784in, 4.2in]}
    - {name: Monster, icon: werewolf, side: Villains, at: [16.484in, 3.5in]}
  lines:
    - {from: Ally, to: Loner, length: 13in, beyond: "[[=loner-range]]"}

- name: Where the dead rise
  about: ["token:Spawn", Spawning Markers]
  text: A 5 on [[The Dead Rise]] brings two zombies. Both stand within [[=spawn-range]] of the token, and neither may touch the hero.
  size: [16in, 12.6in]
  zones:
    - {name: Spawning ground, side: Villains, around: Spawn, radius: "[[=spawn-range]]", label: "-"}
  terrain:
    - {name: Graves, at: [14.3in, 2.6in], size: [2.4in, 4in], turn: 4, label: "-"}
    - {name: Trees, at: [14.2in, 10.8in], radius: 1.4in, label: "-"}
  markers:
    - {token: Spawn, at: [6.8in, 6.3in]}
  figures:
    - {icon: zombie, side: Villains, at: [10.4in, 6.6in]}
    - {icon: zombie, side: Villains, at: [8.2in, 9.6in]}
    - {name: Hero, icon: jock, side: Heroes, at: [10.1in, 9in]}
  lines:
    - {from: [0.8in, 6.3in], to: [6.8in, 6.3in], length: "[[=spawn-range]]", offset: 0.9in}

- name: A house of five rooms
  about: [Exploring the House]
  text: >-
    The heroes started in the hall, which is safe. The Brain walks into the library and rolls. The three rooms with a
    question mark are still unexplored.
  size: [16in, 11in]
  terrain:
    - {name: Floor, points: "1in 0.8in; 15in 0.8in; 15in 9.6in; 1in 9.6in", label: "-"}
    - {name: Paving, at: [8in, 10.3in], size: [1.8in, 1.4in], label: "-"}
    - {name: Wall, path: "7.1in 9.6in; 1in 9.6in; 1in 0.8in; 15in 0.8in; 15in 9.6in; 8.9in 9.6in", width: 0.3in, label: "-"}
    - {name: Wall, path: "6.2in 9.6in; 6.2in 7.8in", width: 0.3in, label: "-"}
    - {name: Wall, path: "6.2in 6.2in; 6.2in 3.6in", width: 0.3in, label: "-"}
    - {name: Wall, path: "6.2in 2in; 6.2in 0.8in", width: 0.3in, label: "-"}
    - {name: Wall, path: "9.8in 9.6in; 9.8in 7.8in", width: 0.3in, label: "-"}
    - {name: Wall, path: "9.8in 6.2in; 9.8in 0.8in", width: 0.3in, label: "-"}
    - {name: Wall, path: "1in 4.4in; 6.2in 4.4in", width: 0.3in, label: "-"}
    - {name: Wall, path: "9.8in 4.8in; 11.8in 4.8in", width: 0.3in, label: "-"}
    - {name: Wall, path: "13.4in 4.8in; 15in 4.8in", width: 0.3in, label: "-"}
    - {name: Hall, kind: floor, at: [8in, 3in], size: [3.2in, 3.6in]}
    - {name: Library, kind: floor, at: [3.6in, 5.5in], size: [4.8in, 1.8in]}
  figures:
    - {name: Brain, icon: brainy, side: Heroes, at: [8in, 7in]}
    - {name: After, label: "-", side: Heroes, at: [3.6in, 7.2in], ghost: true}
    - {icon: jock, side: Heroes, at: [8.4in, 8.6in]}
    - {letter: "?", side: Spirits, at: [3.6in, 2.6in]}
    - {letter: "?", side: Spirits, at: [12.4in, 2.8in]}
    - {letter: "?", side: Spirits, at: [12.4in, 7.2in]}
  lines:
    - {from: Brain, to: After, kind: move, label: "-"}
