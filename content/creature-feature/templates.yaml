- name: Stationary Light
  shape: circle
  radius: "[[=light-reach]]"
  rings: ["[[=light-glow]]"]
  icon: light
  colour: gold
  text: Centre on the light. Everything under the template is lit. Inside the [[=light-glow]] ring, ignore the fear penalty for the dark.

- name: Torch Light
  shape: circle
  radius: "[[=torch-reach]]"
  rings: ["[[=torch-glow]]"]
  icon: torch
  colour: orange
  text: Centre on the bearer. Everything under the template is lit. Inside the [[=torch-glow]] ring, ignore the fear penalty for the dark.
  only_with: [Darkness]

- name: Flashlight Beam
  shape: teardrop
  length: "[[=beam-length]]"
  width: "[[=beam-width]]"
  icon: flashlight
  colour: gold
  text: Put the point at the bearer’s base, facing straight ahead.
  only_with: [Darkness]

- name: UV Flashlight Beam
  shape: teardrop
  length: "[[=beam-length]]"
  width: "[[=beam-width]]"
  icon: uv-flashlight
  colour: purple
  text: Put the point at the bearer’s base, facing straight ahead. Fear tests reach only [[=phobia-range]].
  only_with: [Darkness]

- name: Flashlight Cone
  shape: cone
  length: "[[=beam-length]]"
  width: "[[=beam-width]]"
  icon: flashlight
  colour: gold
  text: Use instead of either beam. Put the point at the bearer’s base, facing straight ahead.

- name: Blast
  shape: circle
  diameter: "[[=blast-width]]"
  icon: blast
  colour: red
  text: Centre where the throw lands.

- name: Casting Circle
  aka: [Casting Area]
  shape: circle
  diameter: "[[=circle-width]]"
  icon: casting
  colour: purple
  text: Lay on open ground in the villains’ corner. Magi must stand inside to cast. The Great Beast arrives at the centre.

- name: Short Ruler
  shape: ruler
  length: 6"
  icon: ruler
  colour: teal
  text: For short ranges, such as sight in the dark.

- name: Long Ruler
  shape: ruler
  length: 12"
  icon: ruler
  colour: red
  text: For pistol range, and for finding out who is all alone.
