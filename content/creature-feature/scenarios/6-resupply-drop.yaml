name: Resupply Drop
icon: weapon-cache
synopsis: >-
  Everybody thought that somebody else had packed the guns. Now the heroes are miles from anywhere, with bare
  hands and a growing audience.
sections:
  Cast: Up to 200 ratings of heroes. The villains hire only stars and co-stars, worth up to half the heroes’ total.
  Set-up: |-
    1. Lay out town or country on a table [[=table-size]] square. Put a [[Spawn]] token near each of three corners.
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
  note: The caches shown suit a cast with four weapons. The terrain is a suggestion.
  zones:
    - {name: Heroes start, side: Heroes, corner: south-west, size: ["[[=corner-size]]", "[[=corner-size]]"]}
    - {name: Villains start and spawn, side: Villains, around: Spawn, radius: "[[=spawn-range]]"}
  terrain:
    - {name: Buildings, icon: cabin, at: [24in, 8in], size: [8in, 6in], colour: brown}
    - {name: Buildings, icon: cabin, at: [40in, 24in], size: [6in, 8in], colour: brown}
    - {name: Ruins, icon: ruin, at: [20in, 29in], size: [6in, 5in], colour: grey}
    - {name: Trees, icon: tree, at: [7in, 24in], radius: 3.5in, colour: green}
    - {name: Trees, icon: tree, at: [23in, 42in], radius: 3in, colour: green}
  markers:
    - {token: Spawn, at: [7in, 7in]}
    - {token: Spawn, at: [41in, 7in]}
    - {token: Spawn, at: [41in, 41in]}
    - {token: Weapon Cache, at: [15in, 17in], example: true}
    - {token: Weapon Cache, at: [25in, 20in], example: true}
    - {token: Weapon Cache, at: [33in, 15in], example: true}
    - {token: Weapon Cache, at: [31in, 34in], example: true}
  distances:
    - {between: [Weapon Cache, Weapon Cache], min: "[[=cache-gap]]"}
    - {between: [Weapon Cache, Spawn], min: "[[=cache-gap]]"}
