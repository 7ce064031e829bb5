- name: Playing an Episode
  group: On Set
  text: >-
    Decide initiative as usual every turn. Score only the victory points (VP) that the scenario lists, and
    any that an event or a haunting awards.

- name: Spawning Markers
  group: On Set
  icon: spawn
  text: >-
    Each turn, the villain player may roll on [[The Dead Rise]] once for each [[Spawn]] token. Place the new
    zombies within [[=spawn-range]] of that token, out of base contact with every hero. They may act in the same
    turn.
