- name: Lantern Light
  shape: circle
  radius: "[[=lantern-reach]]"
  icon: light
  text: Centre it on the model with the [[Lantern]].
