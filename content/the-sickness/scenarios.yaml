- name: The Sickness
  icon: waste-sickness
  synopsis: The herds have drifted into everyone’s business. Get what your warband came for, and try not to bring anything else home.
  sections:
    Warbands: >-
      Each player takes the card of their warband: [[Stakers]], [[Reclaimers]], [[Drifters]] or
      [[Stitchers]]. It says how you gain and lose [[RU]]. Keep count with [[Score Token|score tokens]].
    Set-up: |-
      1. Give every quarter of the table at least one passable piece of terrain.
      2. Roll for [[Initiative]]. In that order, take turns placing one [[Herd]] until all are down. [[Herds by Player Count]] says how many.
      3. In the same order, each player claims a free table edge and deploys a hunting party within 2D6" of it. Keep every model at least [[=enemy-gap]] from enemies already deployed ([[Deployment Ruler]]).
      4. Each player puts a [[Base Camp]] in their deployment zone.
    Special rules: >-
      The herds have [[Shambling Fever]] and move at the end of each round. The dead leave [[Bodies]].
      Your models may [[Retreat]] by any table edge.
    Ending: >-
      Stop after six rounds, counted with the [[Round Marker]], or as soon as one side has no character
      left to activate.
  rounds: 6
  pieces:
    Diseased One: 18
    Diseased Counter: 18
    Herd Marker: 6
    Base Camp: 4
    Tech: 3
    Round Marker: 1
  bring:
    - A hunting party for each player
    - At least four pieces of passable terrain
    - Six-sided dice, one of them with numerals instead of pips
  victory:
    - {condition: "Stakers: each herd wiped out", award: +3 RU, boxes: 6}
    - {condition: "Stakers: each herd burned", award: +1 RU, boxes: 6}
    - {condition: "Stakers: each fight started with the healthy", award: -1 RU, boxes: 6}
    - {condition: "Reclaimers: each piece of tech recovered", award: +5 RU, boxes: 3}
    - {condition: "Drifters: each kill", award: +1 RU, boxes: 10}
    - {condition: "Drifters: each healthy body looted", award: +2 RU, boxes: 6}
    - {condition: "Drifters: each 6 when looting the diseased", award: +2 RU, boxes: 4}
    - {condition: "Stitchers: each healthy body harvested", award: +4 RU, boxes: 6}
    - {condition: "Stitchers: each hit taken from the diseased", award: -2 RU, boxes: 6}
  map:
    size: [48in, 48in]
    note: One way to set up. Each deployment zone is 2D6" deep, drawn here for a roll of 6. Only one member of each herd need start inside the circle.
    zones:
      - {name: Deployment, edge: all, depth: 6in}
      - {name: Herds start here, side: Diseased, at: [24in, 24in], radius: "[[=centre-reach]]"}
    terrain:
      - {name: Ruins, icon: ruin, at: [13in, 13in], size: [8in, 6in], colour: grey}
      - {name: Ruins, icon: ruin, at: [35in, 36in], size: [7in, 7in], colour: grey}
      - {name: Fuel stop, icon: gas-station, at: [35in, 12in], size: [8in, 6in], colour: orange}
      - {name: Wrecks, icon: car, at: [24in, 24in], size: [6in, 4in], colour: brown}
      - {name: Wrecks, icon: car, at: [22in, 39in], size: [5in, 3in], colour: brown}
      - {name: Dead trees, icon: tree, at: [12in, 35in], radius: 4in, colour: green}
    markers:
      - {token: Herd Marker, at: [23in, 11in], example: true}
      - {token: Herd Marker, at: [30in, 19in], example: true}
      - {token: Herd Marker, at: [38in, 26in], example: true}
      - {token: Herd Marker, at: [27in, 32in], example: true}
      - {token: Herd Marker, at: [17in, 28in], example: true}
      - {token: Herd Marker, at: [11in, 21in], example: true}
      - {token: Base Camp, at: [18in, 3in], example: true}
      - {token: Base Camp, at: [45in, 18in], example: true}
      - {token: Base Camp, at: [30in, 45in], example: true}
      - {token: Base Camp, at: [3in, 30in], example: true}
    distances:
      - {between: [Herd Marker, Herd Marker], min: "[[=herd-separation]]"}
