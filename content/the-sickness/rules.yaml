- name: Shambling Fever
  group: Herd Rules
  text: |-
    In each [[End Phase]], every [[Herd]] activates. Roll on [[Herd Movement]] for each, with the die close beside it.
    - A herd uses the lowest M among its members, and always goes as far as it can.
    - Each member must finish within [[=herd-gap]] of another member of its herd.
    - When any member touches a table edge, the herd stops. Next round it heads away from that edge: re-roll as needed to keep it on the table.
    - A member that runs into a character makes a [[Blind Attack]].
  reminder: In each [[End Phase]], roll on [[Herd Movement]] for the herd. Members finish within [[=herd-gap]] of another. Stop at a table edge.

- name: Blind Attack
  group: Herd Rules
  text: >-
    When a moving [[Diseased One]] comes into base contact with a character, resolve a [[Close Combat]]
    attack at once. The Diseased One is the attacker, but gets no [[Charge Bonus]]. Then its [[Herd]]
    carries on with its move, if it can.
  reminder: On moving into base contact with a character, attack it at once, with no [[Charge Bonus]]. Then move on if possible.

- name: Herd
  aka: [Herds]
  group: Herd Rules
  text: |-
    A herd is three [[Diseased One|Diseased Ones]]. When you place one:
    - Put at least one member less than [[=centre-reach]] from the table’s centre ([[Centre Ruler]]).
    - Put each member within [[=herd-gap]] of another member ([[Huddle Gauge]]).
    - Keep every member at least [[=herd-separation]] from all other herds ([[Spacing Gauge]]).
    Give it a [[Herd Marker]] to tell it from the rest.

- name: Bodies
  group: Warband Rules
  text: >-
    When a model is killed, mark
    the spot: turn a [[Diseased Counter]] to its body side, or place a [[Healthy Body]] for a character.

- name: Sick
  group: Warband Rules
  text: >-
    When your model falls sick, give it a [[Fever Token]] and lower a random one of its stats by 1. For the
    rest of the game, do so again as each [[Activation]] of that model begins.

- name: Retreat
  group: Warband Rules
  text: >-
    When your model ends its [[Activation]] touching any table edge, you may take it off the table at once.
    It cannot come back during this encounter.
