- name: Skull Bearer
  type: Burden
  deck: Burdens
  icon: gothic-true-skull
  colour: red
  text: |-
    Your model has the [[True Skull]]. You control [[The Headless One]] until your opponent captures it.
    If the bearer is [[Knocked Down]], [[Stunned]] or put [[Out of Action]], it drops the skull.
    In this scenario, but not in later games, carry it off the opposite table edge to end the game.
  flavour: Hold it by the back. It remembers how to bite.

- name: The Grisly Trophy
  type: Campaign prize
  deck: Burdens
  icon: gothic-comet
  colour: gold
  text: |-
    Your warband carried the [[True Skull]] away. Keep this card with your roster.
    As any later game begins, you may roll on [[Campaign Summoning]] to call [[The Headless One]] to your side.
  flavour: Every morning it is facing the door.
