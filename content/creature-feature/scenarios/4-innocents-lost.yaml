name: Innocents Lost
icon: helicopter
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
    - {name: Ruins, icon: ruin, at: [13in, 17in], size: [8in, 6in], colour: grey}
    - {name: Ruins, icon: ruin, at: [34in, 28in], size: [8in, 7in], colour: grey}
    - {name: Trees, icon: tree, at: [36in, 13in], radius: 3.5in, colour: green}
    - {name: Trees, icon: tree, at: [12in, 32in], radius: 3.5in, colour: green}
    - {name: Wrecks, icon: car, at: [25in, 20in], size: [5in, 3in], colour: brown}
    - {name: Wrecks, icon: car, at: [22in, 33in], size: [5in, 3in], colour: brown}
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
