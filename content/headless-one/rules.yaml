- name: Beheading
  group: His Nature
  text: >-
    When his roll on the [[Injury Table]] is a natural 6, roll one more D6. On a second 6,
    the victim loses its head and is dead.
  reminder: When he rolls a natural 6 for injury, roll another D6. On a 6, the victim is dead.

- name: Regenerate
  group: His Nature
  text: >-
    While [[The Headless One]] is [[Out of Action]], roll a D6 as each turn begins. On a 5 or 6, he returns
    with all his wounds restored. Until then, keep the [[Fallen Marker]] where he dropped.
  reminder: While he is out of action, roll a D6 as each turn begins. On a 5 or 6, he returns with full wounds.

- name: Undead
  group: His Nature
  text: "[[Psychology]] and attacks based on [[Poison]] have no effect on him."

- name: Searching the Skulls
  group: The Hunt
  text: >-
    When your movement phase ends, each of your models that is not in hand-to-hand combat may pick up any
    [[Skull Counter]] in base contact with it. Roll for that counter on the [[Skull Table]] at once.

- name: A Fickle Servant
  group: The Hunt
  text: |-
    When the first turn ends, stand [[The Headless One]] at the table’s centre.
    Then, and as each later round ends, both players roll a D6. If you roll higher, take the [[Control Marker]]: in your next turn you may move him and fight with him as one of your own models.
    Once his skull is found, [[Bearing the Skull]] decides control instead.

- name: Bearing the Skull
  group: The Hunt
  text: |-
    When your model gains the [[True Skull]], it becomes the [[Skull Bearer]]. You control [[The Headless One]] fully, as a member of your warband, until your opponent captures the skull. If he has not yet arrived, you control him as soon as he does.
    When the bearer is [[Knocked Down]] or [[Stunned]], drop the skull beside it. When the bearer goes [[Out of Action]], drop the skull where it last stood.
    Another model may pick it up as it would a [[Skull Counter]], and so take control.

- name: Keeping the Skull
  group: The Hunt
  text: >-
    In a campaign, when your warband carries the [[True Skull]] off the table, you may keep it as
    [[The Grisly Trophy]]. As any later game begins, you may roll on [[Campaign Summoning]].
