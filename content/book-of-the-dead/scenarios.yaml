- name: The Book of the Dead
  icon: dead-book
  synopsis: The dead pour in from every side, and the only way to stop them is walking home with a cultist.
  sections:
    Set-up: |-
      1. Agree on a time limit: 90 minutes is ample.
      2. Choose a map on which monsters can stand in the two outermost rings of squares. The base set’s outdoor map is best.
      3. Choose sides. Take your side’s card and six [[Action Token|action tokens]].
      4. Build 300 points of [[Guardians]] and 100 points of [[Deadites]], with [[Minions]] and [[Plot Twists]] as usual. Keep spare Deadites to hand.
      5. Place your usual number of [[Victims]], as in the rulebook. From 10 to 12 works well.
      6. Decide who deploys first and who plays first, as in the rulebook.
      7. Deploy the Guardians in the second ring of squares, each next to another, and the Deadites on any edge squares.
    Special rules: >-
      Each side has [[Three Actions]] a turn. [[The Way In]] brings the Deadites [[Reinforcements]] until
      it is shut. To shut it, see [[Finding the Book]], [[Carrying the Book]] and [[Reading the Book]].
    Ending: >-
      The Guardians win once the portal is shut and no Deadite is left on the map. If the map is cleared
      while the portal is open, play on. The Deadites win once no guardian is left, unless no Deadite is
      left either. That is a draw, and so is running out of time.
    Variants: For one player, see [[Solo Play]]. For three or more, see [[Multiplayer]].
  pieces:
    Guardians: 1
    Deadites: 1
    Book: 1
    Victim: 12
    Portal: 1
    Action Token: 12
    Surge: 3
    Madness: 1
  bring:
    - An outdoor map with a square grid
    - 300 points of guardians
    - At least 300 points of spirits and zombies
    - Your usual minions and plot twists
    - Two six-sided dice, and a clock
  limits:
    - {side: Guardians, cost: 300}
    - {side: Deadites, cost: 100}
  victory:
    - {condition: The portal is shut and every Deadite is dead, award: Guardians win, boxes: 1}
    - {condition: Every guardian is dead and a Deadite is left, award: Deadites win, boxes: 1}
    - {condition: "Both sides are wiped out, or time runs out", award: Draw, boxes: 1}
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
