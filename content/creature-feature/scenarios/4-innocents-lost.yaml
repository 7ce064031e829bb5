name: Innocents Lost
icon: helicopter
art: art/innocents-lost.svg
synopsis: >-
  Six bystanders, no weapons, and not a sensible shoe among them. The last helicopter is waiting, and the heroes
  are too decent to board it alone.
sections:
  Cast: Up to 200 ratings a side. Zombies suit the villains.
  Set-up: |-
    1. On a table [[=table-size]] square, centre the [[Helicopter]] on one edge, [[=end-distance]] in. Add ruins and trees.
    2. Set up the heroes and six [[Survivor]] tokens within [[=convoy-depth]] of the opposite edge.
    3. Set up the villains within [[=edge-depth]] of either of the other two edges.
  Special rules: |-
    **Survivors.** For this episode, the six survivors join the heroes’ cast. They are unarmed civilians, with the profile on page 85 of the 7TV rulebook.
    **Boarding the copter.** During its activation, a model whose base touches the helicopter may board at once. No more than four models may board in a turn.
  End credits: >-
    The episode ends when all the heroes’ models are aboard, or when every model on one side is [[Stunned]],
    [[Dominated]] or out of play.
pieces: {Survivor: 6, Helicopter: 1}
bring: [Ruined buildings and trees, Six-sided dice, "The 7TV rulebook, for the civilian profile"]
limits:
  - {side: Heroes, cost: 200}
  - {side: Villains, cost: 200}
victory:
  - {condition: "Each [[Survivor]] aboard the helicopter", award: +1 heroes, boxes: 6}
  - {condition: Each hero star or co-star that ends the game with a status or as a casualty, award: +1 villains, boxes: 6}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: The terrain is a suggestion.
  zones:
    - {name: Heroes start, side: Heroes, edge: south, depth: "[[=convoy-depth]]"}
    - {name: Villains start, side: Villains, edge: [east, west], depth: "[[=edge-depth]]"}
  terrain:
    - {name: Streets, kind: highway, path: "24in 6in; 24in 48in", width: 5in}
    - {name: Streets, kind: highway, path: "0 29in; 48in 24in", width: 4.5in}
    - {name: Landing pad, kind: paving, at: [24in, 6in], size: [11in, 9in]}
    - {name: Fence, path: "21in 12in; 16.5in 12in; 16.5in 1in", width: 0.5in}
    - {name: Fence, path: "27in 12in; 31.5in 12in; 31.5in 1in", width: 0.5in}
    - {name: Ruins, at: [15.5in, 20.5in], size: [8in, 6.5in], turn: -6}
    - {name: Ruins, at: [33in, 33.5in], size: [9in, 7in], turn: -6}
    - {name: Ruins, at: [31.5in, 18.5in], size: [6in, 6in], turn: -6}
    - {name: Shops, at: [17.5in, 35.5in], size: [5.5in, 7.5in], colour: brown}
    - {name: Trees, points: "35in 4in; 41in 2.5in; 43.5in 8in; 42.5in 16in; 38in 17in; 35.5in 11in", smooth: true}
    - {name: Trees, points: "5in 5in; 11in 3in; 14in 7in; 11.5in 13.5in; 6in 15in", smooth: true}
    - {name: Trees, at: [9in, 36in], size: [6.5in, 7.5in], smooth: true}
    - {name: Wrecks, at: [23.5in, 19in], size: [4in, 1.9in], turn: 55}
    - {name: Wrecks, at: [25in, 34in], size: [4in, 1.9in], turn: -70}
    - {name: Wrecks, at: [12in, 27.7in], size: [4in, 1.9in], turn: 15}
    - {name: Wrecks, at: [38in, 25in], size: [4in, 1.9in], turn: -30}
  markers:
    - {token: Helicopter, at: [24in, 6in]}
    - {token: Survivor, at: [14in, 45in], example: true}
    - {token: Survivor, at: [18in, 45in], example: true}
    - {token: Survivor, at: [22in, 45in], example: true}
    - {token: Survivor, at: [26in, 45in], example: true}
    - {token: Survivor, at: [30in, 45in], example: true}
    - {token: Survivor, at: [34in, 45in], example: true}
  distances:
    - {between: [Helicopter, edge], min: "[[=end-distance]]"}
