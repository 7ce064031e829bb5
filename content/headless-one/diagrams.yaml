- name: Scattering the skulls
  about: [Skull Counter]
  text: >-
    Keep each counter at least [[=edge-gap]] from every table edge, and more than [[=skull-gap]] from every other.
    The third here is too close.
  size: [21in, 11.5in]
  ground: sand
  zones:
    - {name: No skulls, edge: west, depth: "[[=edge-gap]]", colour: red, label: "-"}
  terrain:
    - {name: Ruined house, at: [4.4in, 8.6in], size: [5.5in, 4in], turn: 8, label: "-"}
  markers:
    - {token: Skull Counter, name: First, label: "-", at: [11in, 2.5in]}
    - {token: Skull Counter, name: Second, label: "-", at: [19.484in, 2.5in]}
    - {token: Skull Counter, name: Too close, at: [17.5in, 8in], removed: true}
  lines:
    - {from: [0, 2.5in], to: First, beyond: "[[=edge-gap]]", label: "{length} to the edge"}
    - {from: First, to: Second, beyond: "[[=skull-gap]]"}
    - {from: Too close, to: Second, within: "[[=skull-gap]]"}

- name: Who may search
  about: [Searching the Skulls]
  text: >-
    As your movement phase ends, only Greta may pick up a counter. Otto touches one, but is in combat. Pieter is 1" short.
  size: [9in, 4.6in]
  ground: paving
  terrain:
    - {name: Rubble, at: [1.3in, 3.8in], size: [2in, 1.1in], smooth: true, label: "-"}
  markers:
    - {token: Skull Counter, name: Found, label: "-", at: [2.184in, 1.4in]}
    - {token: Skull Counter, name: Contested, label: "-", at: [5.716in, 1.4in]}
    - {token: Skull Counter, name: Far, label: "-", at: [6.484in, 3.6in]}
  figures:
    - {name: Greta, letter: G, colour: gold, at: [1.2in, 1.4in]}
    - {name: Otto, letter: O, colour: gold, at: [6.7in, 1.4in]}
    - {name: Enemy, icon: gothic-swords, colour: purple, at: [7.69in, 1.4in]}
    - {name: Pieter, letter: P, colour: gold, at: [4.5in, 3.6in]}
  lines:
    - {from: Pieter, to: Far, length: 1in}

- name: A change of heart
  about: [A Fickle Servant]
  text: >-
    He is fighting Otto when you win control of him. Their fight ends: move him 1" away. In your turn, he may go for the enemy.
  size: [9in, 4in]
  ground: sand
  terrain:
    - {name: Wall, path: "0 0.4in; 3.4in 0.4in", width: 0.3in, label: "-"}
    - {name: Rubble, at: [7.9in, 3.3in], size: [1.8in, 1.1in], smooth: true, label: "-"}
  figures:
    - {name: Otto, letter: O, colour: gold, at: [1.5in, 2.2in]}
    - {colour: red, ghost: true, at: [2.484in, 2.2in]}
    - {name: Headless One, profile: The Headless One, at: [3.484in, 2.2in]}
    - {name: Enemy, icon: gothic-swords, colour: purple, at: [7.6in, 1.2in]}
  lines:
    - {from: Otto, to: Headless One, length: 1in, offset: 0.8in}
    - {from: Headless One, to: Enemy, kind: move, label: "-"}
