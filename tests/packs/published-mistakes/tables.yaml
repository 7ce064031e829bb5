- name: Apparitions
  dice: D3
  rows:
    - {roll: 1-2, name: "[[Black Dog]]"}
    - {roll: 3, name: "[[Lady in White]]"}  # expect: unknown-reference
- name: Rising
  dice: D6
  rows:
    - {roll: 1-2, name: Nobody}
    - {roll: 3-6, name: "One [[Zombie without a name]]"}  # expect: unknown-reference
- name: Charm
  dice: 2D6
  rows:
    - {roll: 1-4, name: It attacks}  # expect: dice-impossible
    - {roll: 5-12, name: It sways}
- name: Skulls  # expect: dice-gap
  dice: 2D6
  rows:
    - {roll: 2-8, name: A false one}
    - {roll: 11-12, name: The true one}
- name: Kindling
  dice: 2D6
  partial: true
  rows:
    - {roll: 11-12, name: Flesh catches}
    - {roll: 9-12, name: Straw catches}  # expect: dice-overlap
