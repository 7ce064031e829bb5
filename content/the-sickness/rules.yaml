- name: Shambling Fever
  group: Herd Rules
  phase: [End phase]
  text: |-
    In each [[End Phase]], every [[Herd]] activates, in the order of their numbers. Roll on [[Herd Movement]] for each, with the die close beside it.
    - A herd uses the lowest M among its members. If it moves, it goes as far as it can, crossing terrain as in the rulebook.
    - Each member must finish within [[=herd-gap]] of another member of its herd, if any is left.
    - When any member touches a table edge, the herd stops. Next round it heads away from that edge: re-roll as needed to keep it on the table.
    - A member that runs into a character makes a [[Blind Attack]].
  reminder: In each [[End Phase]], roll on [[Herd Movement]] for the herd. Members finish within [[=herd-gap]] of another. Stop at a table edge.

- name: Blind Attack
  group: Herd Rules
  phase: [End phase]
  text: >-
    When a moving [[Diseased One]] comes into base contact with a character, resolve a [[Close Combat]]
    attack at once. The Diseased One is the attacker, but gets no [[Charge Bonus]]. Any other player
    rolls for it. Then its [[Herd]] carries on with its move, if it can.
  reminder: On moving into base contact with a character, or starting a move there, attack it with no [[Charge Bonus]]. Then move on if possible.

- name: Herd
  aka: [Herds]
  group: Herd Rules
  text: >-
    A herd is three [[Diseased One|Diseased Ones]] and a [[Herd Marker]]. Herd 1 has
    [[Diseased Counter|counters]] 1 to 3, herd 2 has 4 to 6, and so on. Play with the counters, or with
    models in their place.

- name: Bodies
  group: Warband Rules
  phase: [Activations, End phase]
  text: >-
    When a [[Diseased One]] is killed, leave its [[Diseased Counter|counter]] there, body side up, with any
    [[Tech]] that it carried. When a character is killed, put a [[Healthy Body]] in its place.

- name: Sick
  group: Warband Rules
  phase: [Activations]
  text: |-
    When your model falls sick, give it a [[Fever Token]] and lower a random one of its stats by 1. For the rest of the game, lower one again as each [[Activation]] of that model begins.
    To pick the stat, roll a D6 for each that is above 0 and take the lowest roll, re-rolling ties.

- name: Retreat
  group: Warband Rules
  phase: [Activations]
  text: >-
    When your model ends its [[Activation]] touching any table edge, you may take it off the table at once.
    It cannot come back during this encounter.

- name: Keeping Score
  group: Warband Rules
  phase: [Activations, End phase]
  setup: Pile the [[Score Token|score tokens]] within reach. Everyone starts with none.
  text: >-
    When you gain [[RU]], take that much in [[Score Token|score tokens]]. When you lose RU, tick a box in
    the scenario’s victory table, and subtract it when the game ends.
