- name: Threat Circle
  shape: circle
  radius: "[[=threat-reach]]"
  icon: torch
  colour: orange
  text: Centre it on a figure with flame, silver or a holy symbol. It may threaten a critter inside.

- name: Nerve Ruler
  shape: ruler
  length: "[[=nerve-range]]"
  icon: scream
  colour: red
  text: A critter this close tests a bystander’s nerve. Also measures retreats.

- name: Music Ruler
  shape: ruler
  length: "[[=music-range]]"
  icon: west-notes
  colour: teal
  text: A tune can charm a critter this far away.

- name: Control Ruler
  shape: ruler
  length: "[[=control-range]]"
  icon: west-hougoun
  colour: green
  text: Zombies obey their master from this far away.
