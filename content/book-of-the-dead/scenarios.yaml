- name: The Book of the Dead
  icon: dead-book
  art: art/the-book-of-the-dead.svg
  focus: [50%, 47%]
  synopsis: The dead pour in from every side, and the only way to stop them is walking home with a cultist.
  sections:
    Set-up: |-
      1. Agree on a time limit: 90 minutes is ample.
      2. Lay out our [[Graveyard]]. The base set’s outdoor map also suits, as does any on which monsters can stand in the two outermost rings of squares.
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
    Graveyard: 1
    Guardians: 1
    Deadites: 1
    Book: 1
    Victim: 12
    Portal: 1
    Action Token: 12
    Surge: 3
    Madness: 1
  bring:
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
    ground: grass
    note: The graveyard is of our own devising. On any map, the Deadites use the outermost ring of squares and the Guardians start together in the next.
    zones:
      - {name: Deadites arrive, side: Deadites, edge: all, depth: 1.5in}
      - {name: Guardians start, side: Guardians, edge: all, depth: 1.5in, inset: 1.5in}
    terrain:
      - {name: Path, kind: paving, path: "0 12.75in; 36in 12.75in", width: 1.5in}
      - {name: Path, kind: paving, path: "18.75in 12.75in; 18.75in 24in", width: 1.5in}
      - {name: Path, kind: paving, at: [18in, 12in], size: [6in, 6in]}
      - {name: Pond, at: [6.75in, 19.5in], size: [4.5in, 3in], smooth: true}
      - {name: Altar, icon: altar, at: [18in, 12in], size: [3in, 3in], colour: purple}
      - {name: Chapel, at: [7.5in, 6.75in], size: [6in, 4.5in], colour: purple}
      - {name: Crypt, at: [28.5in, 17.25in], size: [3in, 4.5in]}
      - {name: Graves, at: [24in, 6in], size: [6in, 3in]}
      - {name: Graves, at: [13.5in, 18in], size: [6in, 3in]}
      - {name: Graves, at: [15.75in, 6in], size: [4.5in, 3in]}
      - {name: Graves, at: [23.25in, 16.5in], size: [4.5in, 3in]}
      - {name: Yews, kind: woods, at: [30.75in, 6in], size: [4.5in, 6in]}
      - {name: Yews, kind: woods, at: [5.25in, 15in], size: [4.5in, 3in]}
      - {name: Wall, path: "25.5in 20.25in; 32.25in 20.25in; 32.25in 15in", width: 0.5in}
    markers:
      - {token: Victim, at: [12.75in, 3.75in], example: true}
      - {token: Victim, at: [18.75in, 6.75in], example: true}
      - {token: Victim, at: [14.25in, 9.75in], example: true}
      - {token: Victim, at: [21.75in, 9.75in], example: true}
      - {token: Victim, at: [26.25in, 11.25in], example: true}
      - {token: Victim, at: [30.75in, 12.75in], example: true}
      - {token: Victim, at: [5.25in, 11.25in], example: true}
      - {token: Victim, at: [9.75in, 12.75in], example: true}
      - {token: Victim, at: [14.25in, 14.25in], example: true}
      - {token: Victim, at: [21.75in, 14.25in], example: true}
      - {token: Victim, at: [18.75in, 17.25in], example: true}
      - {token: Victim, at: [23.25in, 18.75in], example: true}
