- name: Phobia (X)
  parameter: [Fire, Sunlight]
  text: Near X, test for fear.
- name: Vulnerability (X to Y)
  parameter: {X: number, Y: [Silver, Fire]}
  text: Y hits this model X harder.
- name: Sharp Teeth
  grants: [Bite]
  text: This model can bite.
- name: Brood
  text: >-
    Each turn, roll for every egg.
    On a 5 or 6 it hatches a [[Godsmacka]].
  # expect above: unknown-reference
- name: Stare
  standalone: true
  text: Use Hypnotism on a model in sight.  # expect: near-miss
- name: Thick Hide
  standalone: true
  text: It counts as Body Armor.  # expect: near-miss
- {name: Wood, group: Weaknesses, number: 5, standalone: true, text: Stakes hurt.}
- {name: Holy Water, group: Weaknesses, number: 5, standalone: true, text: It burns.}  # expect: duplicate-number
- name: Horns  # expect: unused
  text: For the charge, turn to page 8.  # expect: typed-number
