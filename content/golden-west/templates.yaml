- name: Threat Circle
  shape: circle
  radius: "[[=threat-reach]]"
  icon: torch
  colour: orange
  only_with: [Flame Phobia, Silver Object Phobia, Holy Object Phobia]
  text: Centre it on a figure that holds something a critter fears. It may threaten a critter inside.

- name: Nerve Ruler
  shape: ruler
  length: "[[=nerve-range]]"
  icon: scream
  colour: red
  text: A critter this close tests a figure’s nerve. Also measures retreats.

- name: Music Ruler
  shape: ruler
  length: "[[=music-range]]"
  icon: west-notes
  colour: teal
  only_with: [Music Fascination]
  text: A tune can charm a critter this far away.

- name: Control Ruler
  shape: ruler
  length: "[[=control-range]]"
  icon: west-hougoun
  colour: green
  text: A critter obeys its controller from this far away.
