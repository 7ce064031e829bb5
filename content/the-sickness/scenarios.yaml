- name: The Sickness
  icon: waste-sickness
  art: art/scenario-the-sickness.svg
  focus: [50%, 46%]
  synopsis: The herds have drifted into everyone’s business. Get what your warband came for, and try not to bring anything else home.
  sections:
    Set-up: |-
      1. Each bring a hunting party of an agreed size, and take your warband’s card: [[Stakers]], [[Reclaimers]], [[Drifters]] or [[Stitchers]].
      2. Give each quarter of a table 4' square at least one passable piece of terrain.
      3. Roll for [[Initiative]]. Take the next steps in that order.
      4. Take turns placing a [[Herd]] of three models, or of three counters, until six are down, or four with four players ([[Herds by Player Count]]). Put one member less than [[=centre-reach]] from the centre ([[Centre Ruler]]), each within [[=herd-gap]] of another ([[Huddle Gauge]]), and all at least [[=herd-separation]] from other herds ([[Spacing Gauge]]).
      5. If Reclaimers are playing, roll a D6 until it has named three different herds. Give one member of each a [[Tech]].
      6. Each claim a free table edge, roll 2D6 and deploy within that many inches of it, at least [[=enemy-gap]] from other players’ models ([[Deployment Ruler]]).
      7. Each put a [[Base Camp]] in your deployment zone. Put the [[Round Marker]] on 1.
    Special rules: >-
      The herds have [[Shambling Fever]], and the dead leave [[Bodies]]. Your models may [[Retreat]] by any
      table edge. Your card says what earns [[RU]]: see [[Keeping Score]].
    Ending: Stop after six rounds, or once a player has no character left to activate. The most RU wins.
  rounds: 6
  pieces:
    Diseased One: 18
    Herd Marker: 6
    Base Camp: 4
    Tech: 3
    Round Marker: 1
  bring:
    - A hunting party for each player
    - At least four pieces of passable terrain
    - Six-sided dice, one of them with numerals instead of pips
    - A pencil, for lost RU and lowered stats
  victory:
    - {condition: "Stakers: each herd wiped out", award: +3 RU, boxes: 0}
    - {condition: "Stakers: each herd burned", award: +1 RU, boxes: 0}
    - {condition: "Stakers: each fight started with the healthy", award: -1 RU, boxes: 12}
    - {condition: "Reclaimers: each piece of tech recovered", award: +5 RU, boxes: 0}
    - {condition: "Drifters: each kill", award: +1 RU, boxes: 0}
    - {condition: "Drifters: each healthy body looted, or diseased one on a 6", award: +2 RU, boxes: 0}
    - {condition: "Stitchers: each healthy body harvested", award: +4 RU, boxes: 0}
    - {condition: "Stitchers: each hit taken from the diseased", award: -2 RU, boxes: 12}
  map:
    size: [48in, 48in]
    ground: sand
    note: Two players, who rolled 7 and 5 to deploy.
    zones:
      - {name: First player, edge: south, depth: 7in}
      - {name: Second player, edge: north, depth: 5in}
      - {name: Herds start here, side: Diseased, at: [24in, 24in], radius: "[[=centre-reach]]"}
    terrain:
      - {name: Dirt track, path: "25in 24in; 22in 32in; 24in 40in; 21in 48in", width: 2.4in, smooth: true}
      - {name: Highway, path: "0 27in; 12in 25.5in; 26in 23in; 38in 20in; 48in 19in", width: 4.5in, smooth: true}
      - {name: Crater, at: [7in, 12in], radius: 3.5in}
      - {name: Crater, at: [42.5in, 30in], radius: 2.5in}
      - {name: Ruins, at: [16.5in, 11in], size: [7in, 5.5in], turn: -10}
      - {name: Ruins, at: [35.5in, 35in], size: [8in, 6.5in], turn: 14}
      - {name: Fuel stop, kind: building, at: [36in, 12.5in], size: [8in, 5in], turn: -11, colour: orange}
      - {name: Wrecks, at: [24in, 23in], size: [4.6in, 2.2in], turn: 24, colour: brown}
      - {name: Wrecks, at: [6in, 27in], size: [4.6in, 2.2in], turn: -20, colour: brown}
      - {name: Wrecks, at: [18.5in, 38in], size: [4.6in, 2.2in], turn: 65, colour: brown}
      - {name: Thorn scrub, points: "4in 33in; 10in 31in; 14.5in 34in; 13in 39in; 6in 39.5in", smooth: true}
    markers:
      - {token: Herd Marker, at: [21in, 17in], example: true}
      - {token: Herd Marker, at: [29in, 17.5in], example: true}
      - {token: Herd Marker, at: [38in, 26in], example: true}
      - {token: Herd Marker, at: [27in, 31in], example: true}
      - {token: Herd Marker, at: [17in, 30in], example: true}
      - {token: Herd Marker, at: [11in, 20in], example: true}
      - {token: Base Camp, at: [35in, 44.5in], example: true}
      - {token: Base Camp, at: [12in, 2.5in], example: true}
    distances:
      - {between: [Herd Marker, Herd Marker], min: "[[=herd-separation]]"}
