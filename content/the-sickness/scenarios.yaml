- name: The Sickness
  icon: waste-sickness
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
    Ending: Stop after six rounds, or as soon as any player has no character left to activate. The most RU wins.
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
    note: Two players, who rolled 7 and 5 to deploy.
    zones:
      - {name: First player, edge: south, depth: 7in}
      - {name: Second player, edge: north, depth: 5in}
      - {name: Herds start here, side: Diseased, at: [24in, 24in], radius: "[[=centre-reach]]"}
    terrain:
      - {name: Ruins, icon: ruin, at: [13in, 13in], size: [8in, 6in], colour: grey}
      - {name: Ruins, icon: ruin, at: [35in, 36in], size: [7in, 7in], colour: grey}
      - {name: Fuel stop, icon: gas-station, at: [35in, 12in], size: [8in, 6in], colour: orange}
      - {name: Wrecks, icon: car, at: [24in, 24in], size: [6in, 4in], colour: brown}
      - {name: Wrecks, icon: car, at: [22in, 39in], size: [5in, 3in], colour: brown}
      - {name: Dead trees, icon: tree, at: [12in, 35in], radius: 4in, colour: green}
    markers:
      - {token: Herd Marker, at: [21in, 17in], example: true}
      - {token: Herd Marker, at: [30in, 19in], example: true}
      - {token: Herd Marker, at: [38in, 26in], example: true}
      - {token: Herd Marker, at: [27in, 32in], example: true}
      - {token: Herd Marker, at: [17in, 28in], example: true}
      - {token: Herd Marker, at: [11in, 21in], example: true}
      - {token: Base Camp, at: [35in, 44.5in], example: true}
      - {token: Base Camp, at: [12in, 2.5in], example: true}
    distances:
      - {between: [Herd Marker, Herd Marker], min: "[[=herd-separation]]"}
