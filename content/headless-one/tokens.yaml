- name: Skull Counter
  aka: [Skull Counters]
  label: Skull
  shape: circle
  size: 25mm
  icon: gothic-skull
  colour: bone
  copies: 12
  text: All twelve are alike. Only the [[Skull Table]] can tell you whose it was.

- name: True Skull
  shape: hex
  size: 25mm
  icon: gothic-true-skull
  colour: red
  text: His own. It travels with its bearer, or lies where it was dropped.

- name: Control Marker
  label: Control
  shape: square
  size: 1in
  icon: gothic-control
  colour: gold
  text: Held by the player who controls [[The Headless One]].

- name: Fallen Marker
  label: Fallen
  shape: circle
  size: 25mm
  icon: gothic-fallen
  colour: black
  text: Marks where he lies while you roll to [[Regenerate]].
