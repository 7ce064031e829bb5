name: "...and None Shall Survive!"
icon: gravestone
art: art/and-none-shall-survive.svg
focus: [50%, 42%]
synopsis: >-
  The short cut through the cemetery was a mistake. The residents are up, and the only spell that will put them
  back to bed is blowing about in three pieces.
sections:
  Cast: >-
    Up to 200 ratings of heroes. The villains hire only stars and co-stars, worth up to half the heroes’ starting
    total. Zombies suit them.
  Set-up: |-
    1. Fill a table [[=table-size]] square with graves, crypts and small trees. Put the [[Altar]] at the centre.
    2. Set up the heroes within [[=edge-depth]] of one edge.
    3. Put a [[Spawn]] token in the middle of each quarter of the table.
    4. Put a [[Page]] midway between the two Spawn tokens furthest from the heroes, the two on their left, and the two on their right.
    5. Set up the villains within [[=spawn-range]] of any Spawn token.
  Special rules: |-
    **[[Spawning Markers]].** As their turn starts, the villains may roll on [[The Dead Rise]] for each of the four tokens.
    **The Book of the Dead.** A hero in base contact with a page may pick it up as a free action, and drops it if killed. Once all three pages are at the altar, a hero there may spend a special action to recite the spell of undoing.
  End credits: >-
    The episode ends when the spell is recited, or when every model on one side is [[Stunned]], [[Dominated]] or
    out of play.
pieces: {Spawn: 4, Page: 3, Altar: 1}
bring: ["Gravestones, crypts and small trees", Six-sided dice, The 7TV rulebook]
spawning: [{table: The Dead Rise, at: Spawn}]
limits:
  - {side: Heroes, cost: 200}
  - {side: Villains, share: 0.5, of: Heroes, exclude: [Extra, Special Guest Star]}
victory:
  - {condition: Each hero star or co-star that ends the game with a status or removed, award: +2 villains, boxes: 6}
  - {condition: "Each [[Page]] held by a hero with no status", award: +1 heroes, boxes: 3}
  - {condition: The spell is recited, award: +4 heroes, boxes: 1}
map:
  size: ["[[=table-size]]", "[[=table-size]]"]
  note: The terrain is a suggestion.
  zones:
    - {name: Heroes start, side: Heroes, edge: south, depth: "[[=edge-depth]]"}
    - {name: Villains start and spawn, side: Villains, around: Spawn, radius: "[[=spawn-range]]"}
  terrain:
    - {name: Paths, path: "24in 48in; 24in 24in; 24in 7in", width: 2.4in}
    - {name: Paths, path: "7in 24in; 41in 24in", width: 2.4in}
    - {name: Paving, at: [24in, 24in], radius: 4in}
    - {name: Wall, path: "1in 43in; 21.5in 43in", width: 0.7in}
    - {name: Wall, path: "26.5in 43in; 47in 43in", width: 0.7in}
    - {name: Crypts, at: [24in, 4.5in], size: [7in, 5in]}
    - {name: Crypts, at: [4.5in, 24in], size: [5in, 6.5in]}
    - {name: Crypts, at: [43.5in, 24in], size: [5in, 6.5in]}
    - {name: Graves, at: [18in, 19.5in], size: [6in, 4.5in], turn: -8}
    - {name: Graves, at: [30in, 19.3in], size: [6in, 4.5in], turn: 6}
    - {name: Graves, at: [17.5in, 28.6in], size: [7in, 4.5in], turn: 5}
    - {name: Graves, at: [28in, 32in], size: [4in, 8in]}
    - {name: Graves, at: [20.2in, 38in], size: [3.6in, 7in]}
    - {name: Graves, at: [14in, 3.4in], size: [9in, 4in], turn: -4}
    - {name: Graves, at: [34in, 3.4in], size: [9in, 4in], turn: 3}
    - {name: Graves, at: [45in, 15in], size: [4in, 8in]}
    - {name: Graves, at: [3in, 33in], size: [4in, 8in]}
    - {name: Yews, kind: woods, points: "1in 1.5in; 7in 1in; 6.5in 6in; 4.5in 12in; 1in 13in", smooth: true}
    - {name: Yews, kind: woods, at: [44in, 4.5in], size: [6.5in, 7in], smooth: true}
    - {name: Yews, kind: woods, at: [45in, 36.5in], size: [4.5in, 9in], smooth: true}
    - {name: Yews, kind: woods, at: [33.5in, 28in], radius: 1.8in}
  markers:
    - {token: Spawn, at: [12in, 12in]}
    - {token: Spawn, at: [36in, 12in]}
    - {token: Spawn, at: [12in, 36in]}
    - {token: Spawn, at: [36in, 36in]}
    - {token: Page, at: [24in, 12in]}
    - {token: Page, at: [12in, 24in]}
    - {token: Page, at: [36in, 24in]}
    - {token: Altar, at: [24in, 24in]}
  distances:
    - {between: [Spawn, edge], min: 12in}
    - {between: [Spawn, Spawn], min: 24in}
