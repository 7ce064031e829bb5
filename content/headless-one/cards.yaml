- name: Skull Bearer
  type: Burden
  deck: Burdens
  icon: gothic-true-skull
  colour: red
  text: |-
    Your model has the [[True Skull]]. You control [[The Headless One]] until an enemy picks it up.
    If the bearer is [[Knocked Down]], [[Stunned]] or put [[Out of Action]], it drops the skull.
    Carry it off the edge where your enemy deployed to win, unless you brought it as a trophy.
  flavour: Hold it by the back. It remembers how to bite.

- name: The Grisly Trophy
  type: Campaign burden
  deck: Burdens
  icon: gothic-comet
  colour: gold
  text: |-
    Your warband carried the [[True Skull]] away. Keep this card until you misplace the skull, or an enemy is last to hold it in a game.
    As any later game begins, you may roll on [[Campaign Summoning]] to call [[The Headless One]] to your side.
  flavour: Every morning it is facing the door.
