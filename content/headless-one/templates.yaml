- name: Skull Ruler
  shape: ruler
  length: "[[=skull-gap]]"
  icon: gothic-skull
  colour: bone
  text: Keep skull counters further apart than this.

- name: Deployment Ruler
  shape: ruler
  length: "[[=deployment-depth]]"
  icon: gothic-swords
  colour: gold
  text: Set up your warband within this distance of your edge.

- name: Edge Ruler
  shape: ruler
  length: "[[=edge-gap]]"
  icon: gothic-bones
  colour: red
  text: Keep skull counters at least this far from every table edge.
