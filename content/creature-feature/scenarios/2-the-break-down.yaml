name: The Break Down
icon: car
synopsis: >-
  The getaway was going well until the engine coughed. The only fuel for miles is back up the road, where all the
  screaming is.
sections:
  Cast: Up to 200 ratings a side, with no extras for the heroes. Zombies suit the villains.
  Set-up: |-
    1. On a table [[=table-size]] square, lay a road across the middle, through empty country.
    2. Put a gas station at one end of the road, [[=end-distance]] from the table edge, with the [[Gas Can]] inside.
    3. Put the [[Car]] on the road, [[=end-distance]] from the opposite edge.
    4. Set up the heroes within [[=huddle-range]] of the car.
    5. Set up the villains within [[=edge-depth]] of either edge that runs alongside the road.
  Special rules: >-
    **Fetch the fuel.** A hero in base contact with the can may pick it up as a free action; a villain may not. If
    its carrier is killed, the can stays on that spot for another hero to collect. Bringing it to the car starts
    the engine.
  End credits: >-
    The episode ends one round after the can reaches the car, or when every model on one side is [[Stunned]],
    [[Dominated]] or out of play.
pieces: {Gas Can: 1, Car: 1}
bring: [A road the length of the table, A gas station, Roadside rocks and trees, Six-sided dice, The 7TV rulebook]
limits:
  - {side: Heroes, cost: 200, exclude: [Extra]}
  - {side: Villains, cost: 200}
victory:
  - {condition: Each hero star or co-star that ends the game with no status, award: +1 heroes, boxes: 6}
  - {condition: Each hero star or co-star that ends the game with a status or removed, award: +1 villains, boxes: 6}
  - {condition: "A hero picks up the [[Gas Can]]", award: +1 heroes, boxes: 1}
  - {condition: "The [[Car]] starts", award: +2 heroes, boxes: 1}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: The rocks and trees are suggestions.
  zones:
    - {name: Heroes start, side: Heroes, around: Car, radius: "[[=huddle-range]]"}
    - {name: Villains start, side: Villains, edge: [north, south], depth: "[[=edge-depth]]"}
  terrain:
    - {name: Road, icon: road, at: [24in, 24in], size: [48in, 5in], colour: grey}
    - {name: Gas station, icon: gas-station, at: [38.5in, 24in], size: [7in, 13in], colour: orange}
    - {name: Rocks, icon: rock, at: [13in, 13in], radius: 2.5in, colour: brown}
    - {name: Rocks, icon: rock, at: [28in, 34in], radius: 3in, colour: brown}
    - {name: Rocks, icon: rock, at: [39in, 9.5in], radius: 2in, colour: brown}
    - {name: Trees, icon: tree, at: [25in, 12in], radius: 3in, colour: green}
    - {name: Trees, icon: tree, at: [14in, 36in], radius: 3in, colour: green}
    - {name: Trees, icon: tree, at: [40in, 38in], radius: 2.5in, colour: green}
  markers:
    - {token: Car, at: [6in, 24in]}
    - {token: Gas Can, at: [38.5in, 28.5in]}
  distances:
    - {between: [Car, edge], min: "[[=end-distance]]"}
