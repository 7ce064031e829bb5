- name: The Book of the Dead
  icon: dead-book
  synopsis: The dead pour in from every side, and the only way to stop them is walking home with a cultist.
  sections:
    Set-up: |-
      1. Agree on a map. The base set’s outdoor map is best; avoid any where monsters cannot stand in the two outermost rings of squares.
      2. Place your usual number of [[Victims]]. From 10 to 12 works well.
      3. One player builds and deploys the [[Guardians]], the other the [[Deadites]].
      4. Put the [[Portal]] beside the map, open side up, with the [[Book]] next to it.
      5. Agree on a time limit. You should need no more than 90 minutes.
    Special rules: >-
      Each side has [[Three Actions]] a turn. [[The Way In]] brings the Deadites [[Reinforcements]] until
      it is shut. To shut it, see [[Finding the Book]], [[Carrying the Book]] and [[Reading the Book]].
    Ending: >-
      The Guardians win once the portal is shut and no Deadite is left on the map. The Deadites win once
      no guardian is left. If the Guardians kill every Deadite but fail to shut the portal, perhaps because
      the book kills them, the game is drawn.
    Variants: For one player, see [[Solo Play]]. For three or more, see [[Multiplayer]].
  pieces:
    Guardians: 1
    Deadites: 1
    Book: 1
    Victim: 12
    Portal: 1
  bring:
    - An outdoor map with a square grid
    - 300 points of guardians
    - At least 300 points of spirits and zombies
    - Your usual minions and plot twists
    - Two six-sided dice
  limits:
    - {side: Guardians, cost: 300}
    - {side: Deadites, cost: 100}
  victory:
    - {condition: The portal is shut and every Deadite is dead, award: Guardians win, boxes: 1}
    - {condition: Every guardian is dead, award: Deadites win, boxes: 1}
    - {condition: "Every Deadite is dead, but the Guardians fail to shut the portal", award: Draw, boxes: 1}
  map:
    size: [36in, 24in]
    grid: 1.5in
    note: A graveyard of our own devising. On any map, the Deadites use the outermost ring of squares and the Guardians start together in the next.
    zones:
      - {name: Deadites arrive, side: Deadites, edge: all, depth: 1.5in}
      - {name: Guardians start, side: Guardians, edge: all, depth: 1.5in, inset: 1.5in}
    terrain:
      - {name: Altar, icon: altar, at: [18in, 12in], size: [3in, 3in], colour: purple}
      - {name: Crypt, icon: crypt, at: [8.25in, 6.75in], size: [4.5in, 4.5in], colour: grey}
      - {name: Crypt, icon: crypt, at: [27.75in, 17.25in], size: [4.5in, 4.5in], colour: grey}
      - {name: Graves, icon: gravestone, at: [23.25in, 6in], size: [4.5in, 3in], colour: brown}
      - {name: Graves, icon: gravestone, at: [12.75in, 18in], size: [4.5in, 3in], colour: brown}
      - {name: Trees, icon: tree, at: [30in, 7.5in], size: [3in, 3in], colour: green}
      - {name: Trees, icon: tree, at: [6in, 16.5in], size: [3in, 3in], colour: green}
    markers:
      - {token: Victim, at: [12.75in, 5.25in], example: true}
      - {token: Victim, at: [18.75in, 6.75in], example: true}
      - {token: Victim, at: [14.25in, 9.75in], example: true}
      - {token: Victim, at: [21.75in, 9.75in], example: true}
      - {token: Victim, at: [26.25in, 11.25in], example: true}
      - {token: Victim, at: [30.75in, 12.75in], example: true}
      - {token: Victim, at: [5.25in, 11.25in], example: true}
      - {token: Victim, at: [9.75in, 12.75in], example: true}
      - {token: Victim, at: [14.25in, 14.25in], example: true}
      - {token: Victim, at: [21.75in, 14.25in], example: true}
      - {token: Victim, at: [17.25in, 17.25in], example: true}
      - {token: Victim, at: [23.25in, 18.75in], example: true}
