name: Into the Crypt
icon: crypt
synopsis: Three relics lie in the dark, and they are not unguarded.
sections:
  Set-up: Each [[Explorer]] starts on the stairs. Place a [[Crypt Ghoul]] beside each [[Relic]].
  Special rules: At the end of each round, roll on [[Crypt Noises]].
rounds: 6
pieces: {Relic: 3, Explorer: 2, Crypt Ghoul: 3}
map:
  size: [24in, 24in]
  zones:
    - {name: Stairs, side: Heroes, edge: south, depth: 4in}
  terrain:
    - {name: Tomb, icon: crypt, at: [12in, 12in], size: [5in, 4in]}
  markers:
    - {token: Relic, at: [4in, 8in]}
    - {token: Relic, at: [12in, 4in]}
    - {token: Relic, at: [20in, 8in]}
victory:
  - {condition: "Each [[Relic]] carried to the stairs", award: +1 heroes, boxes: 3}
  - {condition: "Each [[Explorer]] removed", award: +2 villains, boxes: 2}
