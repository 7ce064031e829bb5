name: The Summoning
icon: casting
art: art/the-summoning.svg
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
    - {name: Marsh, points: "29in 39in; 35in 35.5in; 43in 37in; 46in 43in; 40in 46.5in; 31in 45.5in", smooth: true}
    - {name: Barrow, points: "3in 9in; 8in 4in; 15in 5in; 16.5in 11in; 12in 16in; 5in 15.5in", smooth: true}
    - {name: Old road, path: "48in 5in; 39in 10in; 33in 19in; 23in 25in; 17.5in 32in; 10.5in 37.5in", width: 2.4in, smooth: true}
    - {name: Casting Circle, kind: plain, icon: casting, at: [6in, 42in], radius: 6in, colour: purple}
    - {name: Ruined abbey, at: [23in, 16.5in], size: [11in, 6in], turn: -32}
    - {name: Ruined abbey, at: [31.5in, 28in], size: [6in, 5in], turn: -32}
    - {name: Wall, path: "21in 33in; 24in 37.5in; 23.5in 42in", width: 0.7in}
    - {name: Wall, path: "6in 26in; 12in 25.5in; 15.5in 27.5in", width: 0.7in}
    - {name: Woods, points: "38.5in 20in; 43in 16in; 47in 18in; 46.5in 29in; 41in 31in; 38.5in 26in", smooth: true}
    - {name: Woods, points: "20in 2in; 30in 1in; 33.5in 4.5in; 30in 8.5in; 22in 7.5in", smooth: true}
    - {name: Woods, at: [4.5in, 21in], size: [7in, 5in], turn: 10, smooth: true}
    - {name: Rocks, at: [9.5in, 10in], size: [5.5in, 4.5in], smooth: true}
    - {name: Rocks, at: [29.5in, 34.5in], radius: 1.5in}
  markers:
    - {token: Magus, at: [6in, 38in], example: true}
    - {token: Magus, at: [9.8in, 40.8in], example: true}
    - {token: Magus, at: [8.4in, 45.2in], example: true}
    - {token: Magus, at: [3.6in, 45.2in], example: true}
    - {token: Magus, at: [2.2in, 40.8in], example: true}
