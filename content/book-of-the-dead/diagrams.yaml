- name: A corner of the map
  about: [Reinforcements]
  text: >-
    The Guardians start together in the second ring. Deadites arrive on any free square of the first, even next to an enemy.
  size: [13.5in, 6in]
  grid: 1.5in
  zones:
    - {name: First ring, label: "-", side: Deadites, points: "0 0; 13.5in 0; 13.5in 1.5in; 1.5in 1.5in; 1.5in 6in; 0 6in"}
    - {name: Second ring, label: "-", side: Guardians, points: "1.5in 1.5in; 13.5in 1.5in; 13.5in 3in; 3in 3in; 3in 6in; 1.5in 6in"}
  terrain:
    - {name: Graves, at: [11.25in, 4.8in], size: [4in, 2in], label: "-"}
  figures:
    - {icon: dead-guardians, side: Guardians, base: 32mm, at: [5.25in, 2.25in]}
    - {name: Guardians, icon: dead-guardians, side: Guardians, base: 32mm, at: [6.75in, 2.25in]}
    - {icon: dead-guardians, side: Guardians, base: 32mm, at: [8.25in, 2.25in]}
    - {name: Deadite, icon: dead-deadites, side: Deadites, base: 32mm, at: [9.75in, 0.75in]}
    - {icon: dead-deadites, side: Deadites, base: 32mm, at: [0.75in, 3.75in]}

- name: Handing it on
  about: [Carrying the Book]
  text: >-
    For one action, the holder hands the book to the minion in the next square. The other guardian is not adjacent, and cannot take it.
  size: [13.5in, 6in]
  grid: 1.5in
  ground: grass
  terrain:
    - {name: Crypt, at: [12in, 1.5in], size: [2.6in, 2.6in], label: "-"}
    - {name: Graves, at: [2.25in, 4.9in], size: [4in, 1.8in], label: "-"}
  markers:
    - {token: Book, at: [4.5in, 1in], turn: -10, label: Book}
  figures:
    - {name: Minion, letter: M, side: Guardians, base: 32mm, at: [3.75in, 2.25in]}
    - {name: Holder, icon: dead-guardians, side: Guardians, base: 32mm, at: [5.25in, 2.25in]}
    - {name: Too far, icon: dead-guardians, side: Guardians, base: 32mm, at: [9.75in, 3.75in]}
  lines:
    - {from: Holder, to: Too far, kind: blocked, label: "-"}
