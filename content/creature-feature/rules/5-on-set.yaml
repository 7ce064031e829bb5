- name: Playing an Episode
  group: On Set
  setup: Do the rest of the rulebook’s set-up, adding these event cards to its events.
  text: >-
    Set up and decide initiative as in the 7TV rulebook, adding the new events to its own. Score only the victory
    points (VP) that the scenario lists, and any that a card or table awards.

- name: Spawning Markers
  group: On Set
  icon: spawn
  phase: Start of your turn
  text: >-
    As the villains’ turn starts, they may roll on [[The Dead Rise]] for each [[Spawn]] token. Place the new
    zombies within [[=spawn-range]] of that token, out of base contact with every hero. They may act in this turn.
  needs: {Prone: 12}
