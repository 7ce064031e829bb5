- name: Spawning Markers
  group: Spawning
  icon: spawn
  text: >-
    Each turn, the villain player may roll on [[The Dead Rise]] once for each [[Spawn]] token. Place the new
    zombies within [[=spawn-range]] of that token, out of base contact with every hero. They may act in the same
    turn.
