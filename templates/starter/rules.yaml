- name: Shuns the Light
  phase: Villains' turn
  text: This model can't end a move under a [[Lantern Light]].
- name: Tough (X)
  parameter: number
  text: Ignore the first X hits that this model takes in a game.
