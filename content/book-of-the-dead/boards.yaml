# The picture follows the scenario's map, square for square.
- name: Graveyard
  group: Map and Box
  size: [36in, 24in]
  art: art/graveyard.svg
  grid: 1.5in
  icon: gravestone
  colour: purple
  credit: Unofficial map by pnpress
  text: >-
    Our own map, not the original’s. The chapel, altar and crypt are [[Blocking Terrain]]. Agree how to treat
    squares with a dashed border.
