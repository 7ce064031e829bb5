name: Resupply Drop
icon: weapon-cache
art: art/resupply-drop.svg
synopsis: >-
  Everybody thought that somebody else had packed the guns. Now the heroes are miles from anywhere, with bare
  hands and a growing audience.
sections:
  Cast: Up to 200 ratings of heroes, and up to half their total in villain stars and co-stars.
  Set-up: |-
    1. On a table [[=table-size]] square, put a [[Spawn]] token near each of three corners.
    2. Set up the villains within [[=spawn-range]] of any Spawn token.
    3. Set up the heroes in a [[=corner-size]] square in the fourth corner.
    4. The villain player spreads out one [[Weapon Cache]] for each attack on the heroes’ profiles other than Brawl, and puts the rest away. No cache may be within [[=cache-gap]] of another, or of a Spawn token.
  Special rules: |-
    **Empty-handed.** The heroes start with only their Brawl attacks and gadgets. When a hero reaches a cache, it may remove the token to recover one of its own attacks.
    **[[Spawning Markers]].** As their turn starts, the villains may roll on [[The Dead Rise]] for each of the three tokens.
  End credits: >-
    The episode ends after round 8, or when every model on one side is [[Stunned]], [[Dominated]] or out of play.
rounds: 8
pieces: {Spawn: 3, Weapon Cache: 8}
bring: [Buildings or woods, Six-sided dice, The 7TV rulebook]
spawning: [{table: The Dead Rise, at: Spawn}]
limits:
  - {side: Heroes, cost: 200}
  - {side: Villains, share: 0.5, of: Heroes, exclude: [Extra, Special Guest Star]}
victory:
  - {condition: Each hero star or co-star that ends the game with no status, award: +1 heroes, boxes: 6}
  - {condition: Each hero star or co-star that ends the game with a status or removed, award: +1 villains, boxes: 6}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: The caches shown suit a cast with four weapons. Use town or country terrain.
  zones:
    - {name: Heroes start, side: Heroes, corner: south-west, size: ["[[=corner-size]]", "[[=corner-size]]"]}
    - {name: Villains start and spawn, side: Villains, around: Spawn, radius: "[[=spawn-range]]"}
  terrain:
    - {name: Creek, path: "0 19in; 8in 22in; 15in 29in; 22in 36in; 24in 42in; 28in 48in", width: 2.6in, smooth: true}
    - {name: Lane, path: "4in 48in; 9in 39in; 17.5in 31.5in; 27in 26in; 37in 19in; 48in 17in", width: 2.4in, smooth: true}
    - {name: Wheat, at: [40.5in, 28in], size: [11in, 8in], turn: -12}
    - {name: Bridge, at: [17.5in, 31.5in], size: [6in, 3in], turn: -38}
    - {name: Barns, at: [25in, 8in], size: [9in, 6in], turn: 12, colour: red}
    - {name: Barns, at: [18.5in, 22in], size: [5in, 4in], turn: -35, colour: red}
    - {name: Barns, at: [28.5in, 31.5in], size: [6in, 4.5in], turn: -32, colour: red}
    - {name: Hedge, path: "34in 34.5in; 40in 33.6in; 47in 32in", width: 1in}
    - {name: Hedge, path: "17in 1in; 16.5in 8in; 18.5in 13in", width: 1in}
    - {name: Woods, points: "1in 25in; 6in 25.5in; 10.5in 30in; 8in 34in; 1.5in 33.5in", smooth: true}
    - {name: Woods, points: "14.5in 41in; 18.5in 38in; 21in 42in; 22.5in 46.8in; 15in 46.8in", smooth: true}
    - {name: Woods, at: [30.5in, 42in], size: [5.5in, 8in], turn: -20, smooth: true}
  markers:
    - {token: Spawn, at: [7in, 7in]}
    - {token: Spawn, at: [41in, 7in]}
    - {token: Spawn, at: [41in, 41in]}
    - {token: Weapon Cache, at: [12in, 18in], example: true}
    - {token: Weapon Cache, at: [24in, 16in], example: true}
    - {token: Weapon Cache, at: [34in, 15in], example: true}
    - {token: Weapon Cache, at: [33in, 26in], example: true}
  distances:
    - {between: [Weapon Cache, Weapon Cache], min: "[[=cache-gap]]"}
    - {between: [Weapon Cache, Spawn], min: "[[=cache-gap]]"}
