# Doorways are centred 2in or 4in from a corner, so that they meet when tiles lie edge to edge.
- name: Hall
  group: Our Room Tiles
  size: [4in, 4in]
  art: art/rooms/hall.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Please wipe your feet.

- name: Landing
  group: Our Room Tiles
  size: [4in, 4in]
  art: art/rooms/landing.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Mind the chandelier.

- name: Séance Room
  group: Our Room Tiles
  size: [4in, 4in]
  art: art/rooms/seance-room.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: One guest left in a hurry.

- name: Bathroom
  group: Our Room Tiles
  size: [4in, 4in]
  art: art/rooms/bathroom.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Occupied.

- name: Library
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/library.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Two books have yet to land.

- name: Drawing Room
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/drawing-room.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: The set is not plugged in.

- name: Dining Room
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/dining-room.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: The host is in the middle.

- name: Kitchen
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/kitchen.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: The soup went on in 1931.

- name: Bedroom
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/bedroom.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Do not open the wardrobe.

- name: Nursery
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/nursery.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: The train still runs on time.

- name: Conservatory
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/conservatory.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: The gardener gave his all.

- name: Cellar
  group: Our Room Tiles
  size: [6in, 4in]
  art: art/rooms/cellar.svg
  colour: purple
  credit: Unofficial tile by pnpress
  text: Good reds, and a spare bed.
