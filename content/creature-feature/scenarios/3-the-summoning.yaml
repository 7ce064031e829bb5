name: The Summoning
icon: casting
synopsis: >-
  The robes are on, the candles are lit, and something very old is being invited to dinner. The heroes have
  arrived in time for the last verse.
sections:
  Cast: >-
    Up to 200 ratings a side. The villains need five models to work the ritual. [[The Horror from Hoboken]] waits
    off the table, and costs no ratings.
  Set-up: |-
    1. On a table [[=table-size]] square, lay the [[Casting Circle]], [[=circle-width]] across, on open ground in one corner. Add terrain elsewhere.
    2. The villain player marks five models of any rank as [[Magus|Magi]], and sets them up in the circle.
    3. Set up the other villains in the circle or within [[=circle-guard]] of it.
    4. Set up the heroes in a [[=corner-size]] square in the opposite corner.
  Special rules: |-
    **The ritual.** Once a round, each Magus that is in the circle and has no status may spend a special action to gain the villains one [[Casting]] token. Once they hold 20, they may at once trade them in to summon the Horror.
    **The Great Beast.** Place the Horror at the circle’s centre, moving other models just far enough to make room. It cannot activate until the villains’ next turn. Every other villain is [[Catatonic]] for the rest of the game: it cannot act or be attacked, and this status scores no VP.
  End credits: >-
    The episode ends when the Horror is slain, or when every model on one side is [[Stunned]], [[Dominated]] or out
    of play.
pieces: {Casting: 20, Casting Circle: 1, Magus: 5, The Horror from Hoboken: 1}
bring: ["Ruins, rocks and trees", Six-sided dice, The 7TV rulebook]
limits:
  - {side: Heroes, cost: 200}
  - {side: Villains, cost: 200}
victory:
  - {condition: Each villain star or co-star that ends the game with a status or removed, award: +1 heroes, boxes: 6}
  - {condition: Each hero star or co-star that ends the game with a status or removed, award: +1 villains, boxes: 6}
  - {condition: The Horror is summoned, award: +3 villains, boxes: 1}
  - {condition: The game ends with the Horror unsummoned, award: +2 heroes, boxes: 1}
  - {condition: The Horror is slain, award: +6 heroes, boxes: 1}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: Keep the circle clear. The rest of the terrain is a suggestion.
  zones:
    - {name: Heroes start, side: Heroes, corner: north-east, size: ["[[=corner-size]]", "[[=corner-size]]"]}
    - {name: Villains start, side: Villains, around: Casting Circle, radius: "[[=circle-guard]]"}
  terrain:
    - {name: Casting Circle, icon: casting, at: [6in, 42in], radius: 6in, colour: purple}
    - {name: Ruins, icon: ruin, at: [27in, 21in], size: [7in, 5in], colour: grey}
    - {name: Ruins, icon: ruin, at: [38in, 38in], size: [6in, 7in], colour: grey}
    - {name: Ruins, icon: ruin, at: [10in, 11in], size: [7in, 6in], colour: grey}
    - {name: Trees, icon: tree, at: [41in, 24in], radius: 3in, colour: green}
    - {name: Trees, icon: tree, at: [24in, 8in], radius: 3.5in, colour: green}
    - {name: Rocks, icon: rock, at: [29in, 31in], radius: 2in, colour: brown}
    - {name: Rocks, icon: rock, at: [17in, 19in], radius: 2in, colour: brown}
  markers:
    - {token: Magus, at: [6in, 38in], example: true}
    - {token: Magus, at: [9.8in, 40.8in], example: true}
    - {token: Magus, at: [8.4in, 45.2in], example: true}
    - {token: Magus, at: [3.6in, 45.2in], example: true}
    - {token: Magus, at: [2.2in, 40.8in], example: true}
