name: Four Boxes for Mercy Gulch
icon: west-coffin
art: art/scenario-four-boxes-for-mercy-gulch.svg
focus: [50%, 42%]
synopsis: >-
  A scenario of our own. Four coffins were put off at the wrong town, and one holds the only earth
  in which their owner can sleep.
sections:
  Forces: |-
    **Monsters:** a [[Vampire]] with up to three followers (one may be a lesser vampire), and a [[Hougoun]] with five [[Zombie|Zombies]].
    **Townsfolk:** four [[Shootist|Shootists]], with any guns, free, and $75 of gear between them.
    **Referee** (or Townsfolk): six [[Bystander|Bystanders]], as one group.
  Set-up: |-
    1. Lay out the town and each [[Coffin]] as on the map.
    2. The Monsters secretly note which holds the grave earth.
    3. They place the Bystanders on Main Street, at least 3" apart.
    4. Deploy the Townsfolk on the Saloon Porch, and then the Monsters on Boot Hill.
    5. Set aside the [[Sheriff]], the [[Posse Member|posse]] and their Fate Cards.
  Special rules: |-
    **Heavy freight.** A Monster figure touching a Coffin may drag it as its move: 2D6 inches for a vampire or two others together, or else 1D6. Nobody shoots while dragging. A Coffin that reaches Boot Hill is claimed: remove it.
    **Dry pine.** Townsfolk may [[Torches|light torches]]. With one lit, a figure that touches a Coffin and is not in melee may spend an action to roll a D6. On 4+, turn the Coffin over: it is burnt, and can’t be dragged.
    **Sanctuary.** No critter may enter the Church. A figure inside may spend an action to take a free [[Holy Water Flask]], if it has none. Nothing else is free here.
    **Ring the bell.** Take a [[Corpse]] for each Townsfolk figure or Bystander killed. Once there are two, a Townsfolk figure in the Church may spend an action to ring the bell. [[The Angry Posse]] arrives at the end of that turn.
    **Innocent parties.** On their card, Bystanders who can see a critter move towards the Church. The rest stay put.
  Ending: >-
    Stop after turn 15, or once every Coffin is claimed or burnt. Reveal which held the grave earth.
    The side with more points wins; on a tie, the town survives, but the railway goes elsewhere.
overrides:
  Hue and Cry: >-
    If the bell rang this turn, place the Sheriff and eight Posse Members at either end of Main
    Street, and shuffle in the Posse Member card. They come only once, and in no other way.
needs: [Picking Forces]
rounds: 15
pieces: {Coffin: 4, Corpse: 10, Lit Torch: 6, Holy Water Flask: 4, Vampire: 1, Hougoun: 1, Zombie: 5,
         Bystander: 6, Sheriff: 1, Posse Member: 8}
bring:
  - The Rules With No Name
  - A church, a saloon and four other buildings
  - Grave markers, rocks and cacti
  - A dozen six-sided dice and a tape measure
  - A pencil and an eraser
limits:
  - {side: Townsfolk, cost: 75}
victory:
  - {condition: Each Coffin claimed, award: +1 Monsters, boxes: 4}
  - {condition: The grave earth is claimed, award: +3 Monsters}
  - {condition: "Every second Corpse, up to ten", award: +1 Monsters, boxes: 5}
  - {condition: Each Coffin burnt, award: +1 Townsfolk, boxes: 4}
  - {condition: The grave earth is burnt, award: +3 Townsfolk}
  - {condition: The master vampire is destroyed, award: +4 Townsfolk}
map:
  size: [36in, 36in]
  ground: sand
  note: Buildings block sight. Rocks, graves and cacti give cover.
  zones:
    - {name: Boot Hill, side: Monsters, edge: north, depth: 5in}
    - {name: Saloon Porch, side: Townsfolk, at: [18in, 28in], size: [10in, 2in]}
  terrain:
    - {name: Main Street, path: "0 19in; 36in 19in", width: 8in, colour: grey, label: 'Main Street, 8" wide'}
    - {name: Graves, at: [7in, 2.5in], size: [7in, 3in], turn: -5}
    - {name: Graves, at: [29in, 2.5in], size: [7in, 3in], turn: 6}
    - {name: Store or stable, at: [5in, 12in], size: [6in, 5in], turn: -5, label: "-"}
    - {name: Store or stable, at: [18in, 12in], size: [7in, 5in], label: "-"}
    - {name: Store or stable, at: [31in, 11.8in], size: [6in, 5in], turn: 7, label: "-"}
    - {name: Store or stable, at: [5in, 26.5in], size: [6in, 5in], turn: 4, label: "-"}
    - {name: Saloon, at: [18in, 32in], size: [10in, 6in], colour: orange, label: Saloon}
    - {name: Church, at: [31in, 28in], size: [6in, 8in], turn: -6, colour: bone, label: Church}
    - {name: Rocks, at: [24.5in, 7.5in], size: [4.5in, 3in], smooth: true, turn: 25}
    - {name: Rocks, at: [10in, 33.5in], radius: 1.3in}
    - {name: Cacti, at: [9.3in, 7.2in], radius: 1.5in, colour: green}
    - {name: Cacti, at: [4in, 33in], size: [5in, 3in], smooth: true, turn: 15, colour: green}
  markers:
    - {token: Coffin, at: [5in, 17in]}
    - {token: Coffin, at: [13in, 17in]}
    - {token: Coffin, at: [23in, 17in]}
    - {token: Coffin, at: [31in, 17in]}
  distances:
    - {between: [Coffin, Coffin], min: 8in}
