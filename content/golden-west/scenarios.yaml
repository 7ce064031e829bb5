name: Four Boxes for Mercy Gulch
icon: west-coffin
synopsis: >-
  A scenario of our own, not part of the original article. The freight company has put four coffins
  off at the wrong town. One holds the only earth in America in which their owner can sleep, and at
  dusk he comes down from Boot Hill to collect.
sections:
  Forces: |-
    **Monsters:** a [[Vampire]] with up to three followers, of whom one may be a lesser vampire, and a [[Hougoun]] with five [[Zombie|Zombies]].
    **Townsfolk:** four figures at [[Shootist]] level, with their guns and $75 of gear between them. A [[Sheriff]] and eight [[Posse Member|Posse Members]] wait off the table.
    The referee runs six [[Bystander|Bystanders]], who share one [[Fate Card]]. Without a referee, the Townsfolk run them.
  Set-up: |-
    1. Lay out the town, and place the four [[Coffin]] tokens as on the map.
    2. The Monsters secretly write down the number of one Coffin. That one holds the grave earth.
    3. The Monsters place the Bystanders on Main Street, each at least 3" from the next.
    4. The Townsfolk deploy on the Saloon Porch, and then the Monsters on Boot Hill.
    5. Build the [[Fate Deck]], leaving out the cards of the posse and its Sheriff.
  Special rules: |-
    **Heavy freight.** A Monster figure touching a Coffin may drag it along as it moves. A vampire, or two other figures together, drag it up to 2D6 inches; anyone else drags it 1D6. Nobody may shoot while dragging. A Coffin that reaches Boot Hill is claimed: take it off the table.
    **Dry pine.** A Townsfolk figure with [[Torches|a lit torch]] that touches a Coffin, and is not in melee, may spend an action to roll a D6. On a 4 or more, turn the Coffin over: it is burnt, and can’t be dragged.
    **Sanctuary.** No critter may enter the Church. A figure inside may spend an action to take a free [[Holy Water Flask]], and may carry only one.
    **Ring the bell.** Take a [[Corpse]] token for each Townsfolk figure or Bystander killed. Once there are two, a Townsfolk figure in the Church may spend an action to ring the bell. At the end of that turn, [[The Angry Posse]] arrives at either end of Main Street, and its card joins the deck. It comes only once, and in no other way.
    **Innocent parties.** On their card, Bystanders who can see a critter move towards the Church. The rest stay put.
  Ending: >-
    The game ends after the fifteenth turn, or as soon as every Coffin is claimed or burnt. Reveal
    which held the grave earth. The side with more points wins; on a tie, the town survives, but
    the railway goes elsewhere.
rounds: 15
pieces: {Coffin: 4, Corpse: 11, Lit Torch: 6, Bystander: 6}
bring:
  - The Rules With No Name
  - A church, a saloon and four other buildings
  - Grave markers, rocks and cacti
  - A dozen six-sided dice
  - A pencil and an eraser
limits:
  - {side: Townsfolk, cost: 75}
victory:
  - {condition: Each Coffin claimed, award: +1 Monsters, boxes: 4}
  - {condition: The grave earth is claimed, award: +3 Monsters}
  - {condition: Every second Corpse, award: +1 Monsters, boxes: 5}
  - {condition: Each Coffin burnt, award: +1 Townsfolk, boxes: 4}
  - {condition: The grave earth is burnt, award: +3 Townsfolk}
  - {condition: The master vampire is destroyed, award: +4 Townsfolk}
map:
  size: [36in, 36in]
  note: Buildings block sight. Rocks, graves and cacti give cover.
  zones:
    - {name: Boot Hill, side: Monsters, edge: north, depth: 5in}
    - {name: Main Street, at: [18in, 19in], size: [36in, 8in], colour: gold}
    - {name: Saloon Porch, side: Townsfolk, at: [18in, 28in], size: [10in, 2in]}
  terrain:
    - {name: Graves, icon: gravestone, at: [7in, 2.5in], radius: 1.5in, colour: grey}
    - {name: Graves, icon: gravestone, at: [29in, 2.5in], radius: 1.5in, colour: grey}
    - {name: Store or stable, icon: cabin, at: [5in, 12in], size: [6in, 5in], colour: brown}
    - {name: Store or stable, icon: cabin, at: [18in, 12in], size: [7in, 5in], colour: brown}
    - {name: Store or stable, icon: cabin, at: [31in, 12in], size: [6in, 5in], colour: brown}
    - {name: Store or stable, icon: cabin, at: [5in, 26.5in], size: [6in, 5in], colour: brown}
    - {name: Saloon, icon: west-saloon, at: [18in, 32in], size: [10in, 6in], colour: orange}
    - {name: Church, icon: west-church, at: [31in, 28in], size: [6in, 8in], colour: bone}
    - {name: Rocks, icon: rock, at: [24.5in, 7.5in], radius: 1.5in, colour: grey}
    - {name: Cacti, icon: west-cactus, at: [11.5in, 7.5in], radius: 1.5in, colour: green}
    - {name: Cacti, icon: west-cactus, at: [6in, 33in], radius: 1.5in, colour: green}
  markers:
    - {token: Coffin, at: [5in, 17in]}
    - {token: Coffin, at: [13in, 17in]}
    - {token: Coffin, at: [23in, 17in]}
    - {token: Coffin, at: [31in, 17in]}
  distances:
    - {between: [Coffin, Coffin], min: 8in}
