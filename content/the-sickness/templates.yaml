- name: Huddle Gauge
  shape: ruler
  length: "[[=herd-gap]]"
  width: 1in
  colour: green
  icon: waste-herd
  text: Widest gap within a herd.

- name: Spacing Gauge
  shape: ruler
  length: "[[=herd-separation]]"
  width: 1in
  colour: orange
  text: Least gap between herds at set-up.

- name: Shamble Ruler
  shape: ruler
  length: 9in
  icon: waste-herd
  colour: green
  text: Lay it the way the herd is heading, and move the roll + M.

- name: Deployment Ruler
  shape: ruler
  length: "[[=enemy-gap]]"
  icon: waste-camp
  colour: gold
  text: Measure 2D6" in from your edge. Keep its full length from other players’ models.

- name: Centre Ruler
  shape: ruler
  length: "[[=centre-reach]]"
  icon: waste-sick
  colour: red
  text: Hold one end on the table’s centre. One member of each herd starts short of the other end.
