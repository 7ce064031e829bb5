- name: Herd Movement
  icon: waste-herd
  dice: D6
  card: true
  text: Roll a die with numerals beside each [[Herd]], and measure with the [[Shamble Ruler]]. At an edge, re-roll any move that does not head inward.
  rows:
    - {roll: 1, name: Stand, text: The herd stays where it is.}
    - {roll: 2-5, name: Wander, text: "It moves the roll + M in inches, the way the top of the rolled numeral points."}
    - {roll: 6, name: Hunt, text: "It moves the roll + M in inches, straight at the closest healthy model. The player with the initiative breaks a tie."}

- name: Looting the Diseased
  icon: waste-loot
  dice: D6
  card: true
  text: Roll when one of the [[Drifters]] loots a diseased body.
  rows:
    - {roll: 1-5, name: Infected, text: "The looter falls [[Sick]]: -1 to a random stat now, and again as each of its activations begins."}
    - {roll: 6, name: Lucky Find, text: "Gain 2 [[RU]]."}

- name: Herds by Player Count
  icon: waste-diseased
  heading: Players
  columns: [Herds each, Herds in all, Models]
  card: true
  text: Each [[Herd]] has three models. Four can play at most, one to a table edge.
  rows:
    - {name: "1", cells: [6, 6, 18]}
    - {name: "2", cells: [3, 6, 18]}
    - {name: "3", cells: [2, 6, 18]}
    - {name: "4", cells: [1, 4, 12]}
