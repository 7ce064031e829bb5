- name: The Dead Rise
  group: On Set
  icon: spawn
  dice: D6
  card: true
  text: Roll once for each [[Spawn]] token.
  rows:
    - {roll: 1-2, name: Quiet as the Grave, text: No zombies.}
    - {roll: 3-4, name: Early Riser, text: "One [[Un-named Zombie]].", spawns: {Un-named Zombie: 1}}
    - {roll: 5, name: Double Plot, text: "Two [[Un-named Zombie|Un-named Zombies]].", spawns: {Un-named Zombie: 2}}
    - {roll: 6, name: Family Vault, text: "Three [[Un-named Zombie|Un-named Zombies]].", spawns: {Un-named Zombie: 3}}
