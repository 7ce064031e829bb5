name: Resupply Drop
sections:
  Rules: Roll for each of the four [[Spawn]] markers.  # expect: piece-count
pieces:
  Spawn: 3
spawning: [{table: Rising, at: Spawn, rolls: 4}]  # expect: piece-count
map:
  size: [48in, 48in]
  markers:
    - {token: Spawn, at: [6in, 6in]}
    - {token: Spawn, at: [42in, 6in]}
    - {token: Spawn, at: [6in, 42in]}
