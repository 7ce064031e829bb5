name: The Cabin in the Woods
icon: cabin
art: art/the-cabin-in-the-woods.svg
focus: [50%, 55%]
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
  note: Only the farmhouse is fixed. Keep some open ground around it.
  zones:
    - {name: Heroes start, side: Heroes, around: Farmhouse, radius: "[[=huddle-range]]"}
    - {name: Villains start, side: Villains, edge: all, depth: "[[=edge-depth]]"}
  terrain:
    - {name: Pond, points: "35in 29in; 39in 27in; 43in 29.5in; 42in 34in; 37.5in 35in; 35.5in 32.5in", smooth: true}
    - {name: Track, path: "24in 30in; 23in 35in; 26.5in 41in; 25in 48in", width: 2.6in, smooth: true}
    - {name: Cornfield, at: [9.5in, 26in], size: [7in, 11in], turn: 6}
    - {name: Fence, path: "7in 19.4in; 14.4in 20.2in; 13.2in 32.6in", width: 0.5in}
    - {name: Farmhouse, at: [24in, 24in], size: [12in, 10in], colour: brown, label: "-"}
    - {name: Porch, at: [24in, 30in], size: [7in, 2in], label: "-"}
    - {name: Pines, points: "6in 7in; 11in 5.5in; 15in 7in; 12.5in 10.5in; 9.5in 14in; 6in 12.5in", smooth: true}
    - {name: Pines, points: "34in 6.5in; 41in 6in; 42.5in 10.5in; 41.5in 15.5in; 38.5in 14.5in; 37in 10.5in", smooth: true}
    - {name: Pines, points: "7in 38in; 11in 36.5in; 16in 39in; 17in 42in; 12in 42.5in; 7.5in 41.5in", smooth: true}
    - {name: Pines, at: [38.5in, 40.5in], size: [8in, 5in], turn: -15, smooth: true}
    - {name: Rocks, at: [24.5in, 9.5in], size: [6in, 3.5in], turn: 20, smooth: true}
    - {name: Rocks, at: [39.5in, 22.5in], radius: 1.9in}
  markers:
    - {token: Light, at: [29in, 31in], example: true}
    - {token: Light, at: [17in, 17in], example: true}
    - {token: Light, at: [32in, 17in], example: true}
    - {token: Barricade, at: [18in, 24in], example: true}
    - {token: Barricade, at: [30in, 24in], example: true}
