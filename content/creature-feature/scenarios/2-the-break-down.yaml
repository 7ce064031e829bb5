name: The Break Down
icon: car
art: art/the-break-down.svg
focus: [50%, 54%]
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
  note: Only the road and the gas station are fixed.
  ground: sand
  zones:
    - {name: Heroes start, side: Heroes, around: Car, radius: "[[=huddle-range]]"}
    - {name: Villains start, side: Villains, edge: [north, south], depth: "[[=edge-depth]]"}
  terrain:
    - {name: Forecourt, points: "31in 13.5in; 42in 13.5in; 42in 22in; 28in 22in"}
    - {name: Dirt track, path: "19in 25in; 20.5in 32in; 26in 39in; 27in 48in", width: 2.2in, smooth: true}
    - {name: Highway, path: "0 24in; 48in 24in", width: 5in}
    - {name: Gas station, at: [38in, 16.5in], size: [8in, 6in], colour: orange}
    - {name: Wrecks, at: [30in, 28.6in], size: [4in, 1.9in], turn: 25}
    - {name: Wrecks, at: [31in, 10.5in], size: [4in, 1.9in], turn: -60}
    - {name: Fence, path: "34in 28.5in; 46in 28.5in; 46in 33in", width: 0.5in}
    - {name: Fence, path: "14in 20in; 25in 20in", width: 0.5in}
    - {name: Rocks, at: [12in, 11.3in], size: [10in, 6in], turn: -15, smooth: true}
    - {name: Rocks, points: "29in 35in; 33in 33in; 37in 35.5in; 35in 39.5in; 30.5in 39in", smooth: true}
    - {name: Rocks, at: [15in, 30.5in], radius: 1.8in}
    - {name: Scrub, points: "4in 35in; 9in 33in; 16in 36in; 17in 41in; 10in 41.5in; 5in 40in", smooth: true}
    - {name: Scrub, at: [25in, 14.5in], size: [4.5in, 6in], turn: 20, smooth: true}
    - {name: Scrub, at: [42in, 39.5in], size: [6in, 4.5in], turn: -20, smooth: true}
    - {name: Scrub, at: [41in, 8in], size: [7in, 3.5in], turn: 10, smooth: true}
  markers:
    - {token: Car, at: [6in, 24in]}
    - {token: Gas Can, at: [40in, 18in]}
  distances:
    - {between: [Car, edge], min: "[[=end-distance]]"}
