- name: Night of the Headless One
  icon: gothic-night
  art: art/scenario-night-of-the-headless-one.svg
  synopsis: Two warbands sift a street full of skulls for the one that commands a killer, while its owner comes looking too.
  sections:
    Set-up: |-
      1. In an area 4' square, take turns placing a ruined building, a tower or the like, until you agree to stop.
      2. Take turns placing [[Skull Counters]], six each. None may be within [[=skull-gap]] of another ([[Skull Ruler]]) or closer than [[=edge-gap]] to a table edge ([[Edge Ruler]]).
      3. Each roll a D6, re-rolling ties. The higher roll picks which warband deploys first.
      4. That warband chooses an edge and deploys within [[=deployment-depth]] of it ([[Deployment Ruler]]).
      5. The other deploys within [[=deployment-depth]] of the facing edge.
      6. Roll again in the same way. The higher roll picks who takes the first turn.
    Special rules: >-
      Your models spend the night [[Searching the Skulls]]. [[The Headless One]] arrives after the first
      round, and is [[A Fickle Servant]] until someone is [[Bearing the Skull]].
    Ending: >-
      You win as soon as your model carries the [[True Skull]] off the edge where your enemy deployed, or
      the other warband fails a [[Rout Test]].
    Aftermath: >-
      Hand out [[Experience]] from the [[Experience Awards]]. In a campaign, see [[Keeping the Skull]].
  pieces:
    The Headless One: 1
    Skull Counter: 12
    True Skull: 1
    Control Marker: 1
    Fallen Marker: 1
  bring:
    - A warband for each of two players
    - Ruined buildings and towers for a table 4' square
    - Six-sided dice
  victory:
    - {condition: Carry the true skull off the enemy’s edge, award: Win, boxes: 1}
    - {condition: The other warband routs, award: Win, boxes: 1}
    - {condition: The model that carries the skull off, award: +2 XP, boxes: 1}
    - {condition: Each Hero who puts the Headless One out of action, award: +2 XP, boxes: 3}
  map:
    size: [48in, 48in]
    note: One way to set up. The first warband may choose any edge.
    zones:
      - {name: First warband, edge: south, depth: "[[=deployment-depth]]"}
      - {name: Second warband, edge: north, depth: "[[=deployment-depth]]"}
      - {name: Skulls lie here, at: [24in, 24in], size: [28in, 28in]}
    terrain:
      - {name: Street, kind: paving, path: "22in 0; 25in 9in; 24in 24in; 23in 38in; 26in 48in", width: 3.5in, smooth: true}
      - {name: Street, kind: paving, path: "0 21in; 10in 22.5in; 24in 24in; 37in 26in; 48in 24in", width: 3.5in, smooth: true}
      - {name: Street, kind: paving, at: [24in, 24in], radius: 5in}
      - {name: Comet crater, at: [40in, 41in], radius: 3.6in}
      - {name: Ruined house, at: [6in, 15.5in], size: [7in, 6in], turn: 8}
      - {name: Ruined house, at: [16.5in, 7.5in], size: [7in, 5in], turn: -14}
      - {name: Ruined house, at: [31in, 13.5in], size: [6in, 6in], turn: 4}
      - {name: Ruined house, at: [42.5in, 31.5in], size: [7in, 5.5in], turn: -10}
      - {name: Ruined house, at: [17.3in, 35.5in], size: [6in, 7in], turn: 5}
      - {name: Tower, at: [31.5in, 40in], radius: 2.4in}
      - {name: Tower, at: [42.5in, 17in], radius: 3in}
      - {name: Tower, at: [6in, 31in], radius: 3in}
      - {name: Rubble, at: [37.5in, 7in], size: [6in, 3.5in], smooth: true, turn: 20}
      - {name: Wall, path: "3in 9.5in; 9in 10in; 9.5in 6in", width: 0.6in}
      - {name: Wall, path: "27.5in 31.5in; 33in 32.5in; 36in 30.5in", width: 0.6in}
      - {name: Cart, at: [34in, 18in], size: [3.4in, 1.8in], turn: 30}
      - {name: He arrives here, icon: gothic-headless, at: [24in, 24in], radius: 2.5in, colour: red}
    markers:
      - {token: Skull Counter, at: [12in, 12in], example: true}
      - {token: Skull Counter, at: [21in, 13in], example: true}
      - {token: Skull Counter, at: [36in, 12in], example: true}
      - {token: Skull Counter, at: [16in, 19in], example: true}
      - {token: Skull Counter, at: [29in, 19in], example: true}
      - {token: Skull Counter, at: [36in, 22in], example: true}
      - {token: Skull Counter, at: [12in, 26in], example: true}
      - {token: Skull Counter, at: [19in, 29in], example: true}
      - {token: Skull Counter, at: [32in, 29in], example: true}
      - {token: Skull Counter, at: [12in, 36in], example: true}
      - {token: Skull Counter, at: [27in, 35in], example: true}
      - {token: Skull Counter, at: [36in, 36in], example: true}
    distances:
      - {between: [Skull Counter, Skull Counter], min: "[[=skull-gap]]"}
      - {between: [Skull Counter, edge], min: "[[=edge-gap]]"}
