name: The Cabin in the Woods
icon: cabin
synopsis: >-
  It was meant to be a quiet weekend. Now the sun is down, the trees are full of footsteps, and nobody is coming
  until morning.
sections:
  Cast: Up to 200 ratings a side, with no extras for the heroes. Zombies suit the villains.
  Set-up: |-
    1. On a table [[=table-size]] square, put a large farmhouse at the centre, with a few trees and rocks around it. Agree where its doors and windows are.
    2. Agree where up to four [[Light]] tokens go.
    3. Set up the heroes in the farmhouse or within [[=huddle-range]] of it.
    4. Set up the villains within [[=edge-depth]] of any table edge.
  Special rules: |-
    **Plenty of furniture.** Inside the farmhouse, material for [[rule:Barricades]] never runs out.
    **Dead of night.** Play in [[Darkness]].
  End credits: >-
    The sun rises after round 8, and the heroes have survived. The episode ends sooner if every model on one side
    is [[Stunned]], [[Dominated]] or out of play.
rounds: 8
pieces: {Barricade: 15, Light: 4, Stationary Light: 1}
bring: [A large farmhouse with doors and windows, Trees and rocks, Six-sided dice, The 7TV rulebook]
limits:
  - {side: Heroes, cost: 200, exclude: [Extra]}
  - {side: Villains, cost: 200}
victory:
  - {condition: Each hero star or co-star that ends the game with no status, award: +1 heroes, boxes: 6}
  - {condition: Each hero star or co-star that ends the game with a status or removed, award: +1 villains, boxes: 6}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: The trees, rocks and lights are suggestions.
  zones:
    - {name: Heroes start, side: Heroes, around: Farmhouse, radius: "[[=huddle-range]]"}
    - {name: Villains start, side: Villains, edge: all, depth: "[[=edge-depth]]"}
  terrain:
    - {name: Farmhouse, icon: cabin, at: [24in, 24in], size: [12in, 10in], colour: brown}
    - {name: Trees, icon: tree, at: [9.5in, 10in], radius: 3.5in, colour: green}
    - {name: Trees, icon: tree, at: [29in, 8.5in], radius: 2.5in, colour: green}
    - {name: Trees, icon: tree, at: [39in, 13in], radius: 3in, colour: green}
    - {name: Trees, icon: tree, at: [8.5in, 29in], radius: 2.5in, colour: green}
    - {name: Trees, icon: tree, at: [13in, 39in], radius: 3in, colour: green}
    - {name: Trees, icon: tree, at: [38.5in, 38in], radius: 3.5in, colour: green}
    - {name: Rocks, icon: rock, at: [19in, 9in], radius: 2in, colour: grey}
    - {name: Rocks, icon: rock, at: [39.5in, 26in], radius: 2in, colour: grey}
    - {name: Rocks, icon: rock, at: [26in, 39.5in], radius: 2in, colour: grey}
  markers:
    - {token: Light, at: [24in, 31in], example: true}
    - {token: Light, at: [32in, 17in], example: true}
    - {token: Barricade, at: [17in, 24in], example: true}
