- name: Beheading
  group: His Nature
  phase: [Rest of the turn]
  text: >-
    When you roll a natural 6 on the [[Injury Table]] for a victim of [[The Headless One]], roll one more D6. On a second 6,
    the victim loses its head and is dead.
  reminder: When he rolls a natural 6 for injury, roll another D6. On a 6, the victim is dead.

- name: Regenerate
  group: His Nature
  phase: [Start of turn]
  text: >-
    When [[The Headless One]] goes [[Out of Action]], put the [[Fallen Marker]] in his place. While it is there,
    as either player’s turn begins, roll a D6. On a 5 or 6, he replaces the marker, with all his wounds restored.
  reminder: While he is out of action, roll a D6 as either player’s turn begins. On a 5 or 6, he rises where he fell, with full wounds.

- name: Undead
  group: His Nature
  phase: [Rest of the turn]
  text: "[[Psychology]] and attacks based on [[Poison]] have no effect on [[The Headless One]]."
  reminder: He ignores [[Psychology]] and attacks based on [[Poison]].

- name: Searching the Skulls
  group: The Hunt
  phase: [Movement phase]
  text: |-
    When your movement phase ends, each of your models that is not in hand-to-hand combat may pick up any [[Skull Counter]] in base contact with it. Roll on the [[Skull Table]] at once, then discard the counter.
    When you pick up the last counter, do not roll: it is the [[True Skull]].

- name: A Fickle Servant
  group: The Hunt
  phase: [End of round]
  setup: Keep [[The Headless One]] off the table until the first round ends.
  text: |-
    When the first round ends, stand [[The Headless One]] at the table’s centre, or as near to it as he fits.
    Then, and as each later round ends, both players roll a D6 if his skull is still missing. Re-roll ties. If you roll higher, take the [[Control Marker]]: in your next turn you may move him and fight with him as one of your own models.
    Once it is found, [[Bearing the Skull]] decides control.

- name: Bearing the Skull
  group: The Hunt
  phase: [Movement phase, Rest of the turn]
  text: |-
    When your model gains the [[True Skull]], take the [[Skull Bearer]] card and the [[Control Marker]]. [[The Headless One]] is a member of your warband until your opponent captures the skull. If he has not yet arrived, you control him as soon as he does.
    When the bearer is [[Knocked Down]] or [[Stunned]], drop the skull beside it. When the bearer goes [[Out of Action]], drop the skull where it last stood.
    A model picks up the dropped skull as it would a [[Skull Counter]], but without a roll.

- name: Keeping the Skull
  group: The Hunt
  phase: [After the game]
  text: >-
    In a campaign, when your warband carries the [[True Skull]] off the table, you may keep it: take
    [[The Grisly Trophy]]. As any later game begins, you may roll on [[Campaign Summoning]].
