- name: Exploring the House
  group: On Location
  icon: haunted-house
  text: |-
    When a hero enters a new room, roll on [[Random Haunting Type]], then on that column of [[Random Haunting Experiences]]. Apply a phenomenon to the room, place a spirit in it, or roll on the table named.
    For steadier danger, draw from the Haunting deck instead. It has a card for each cell of the grid.
  reminder: When a hero enters a new room, roll for the type of haunting and then the experience, or draw a Haunting card.
  phase: Action phase
  setup: >-
    Choose or add a building, and agree its rooms and doors. Rooms where heroes start are safe. Choose dice, or shuffle
    the Haunting deck.
  needs: [Lingering Hauntings]

- name: Building the House
  group: Our Room Tiles
  icon: haunted-house
  text: |-
    These twelve tiles are ours, not the original’s. Any building will do instead.
    Start with the [[Hall]], and lay as many rooms as you like, doorway to doorway. Each tile is one room, and its furniture is only scenery. A doorway that faces a wall is bricked up, and one that faces no tile leads outside. Every door is closed until a model goes through it or a haunting opens it.
    All twelve make a house 16" square. From the back, its rows are:
    - [[Nursery]], [[Bathroom]], [[Bedroom]]
    - [[Library]], [[Séance Room]], [[Conservatory]]
    - [[Drawing Room]], [[Landing]], [[Dining Room]]
    - [[Cellar]], [[Hall]], [[Kitchen]]
  reminder: Each of our tiles is a room. Doors start closed, and a doorway that faces a wall is bricked up.
  setup: Lay our room tiles doorway to doorway, unless you have a building of your own.

- name: Lingering Hauntings
  group: On Location
  phase: Start of your turn
  text: >-
    As your turn starts, each of your models that a haunting left [[Confused]], [[Stunned]], [[Dominated]] or
    [[Possessed]] may take the same test again to recover.

- name: Voodoo Curse
  group: On Location
  icon: voodoo-doll
  text: |-
    When the heroes find the dolls, give each hero a numbered [[Voodoo Doll]] token to stand for it. The doll of the hero with the lowest ratings is in this room. The villain player may place the others around the house, one to a room; a room may take more only when every unexplored room has one.
    A hero whose doll is in the house is [[Cursed]], with -1 on attacks and attribute tests. A hero in base contact with a doll may spend a special action to pull out its pin, which lifts that curse.
  reminder: Cursed heroes have -1 on attacks and attribute tests. Reach a hero’s doll and spend a special action to lift its curse.
  phase: Action phase

- name: Déjà Vu
  aka: [Deja Vu]
  group: Phenomena
  icon: hourglass
  text: >-
    Each hero in the room must pass an Int test or become [[Confused]]. In each later round, it may take the test
    again to recover.
  reminder: Each hero here passes an Int test or is [[Confused]]. Test again each round to recover.
  flavour: You have been here before. You have read this before.

- name: Flashes
  group: Phenomena
  icon: flashes
  text: >-
    Each hero in the room must pass an Int test or become [[Stunned]]. In each later round, it may take the test
    again to recover.
  reminder: Each hero here passes an Int test or is [[Stunned]]. Test again each round to recover.
  flavour: Somebody’s last moments, shown as a repeat.

- name: Cold Spot
  group: Phenomena
  icon: cold-spot
  text: While in the room, heroes have -1 Mov and -1 Agi.
  reminder: Heroes have -1 Mov and -1 Agi while in this room.
  flavour: The one effect that the studio’s heating could supply for nothing.

- name: Creakings
  group: Phenomena
  icon: creakings
  text: Each [[fear test]] taken in the room is at -1.
  reminder: Each [[fear test]] taken in this room is at -1.
  flavour: Count heads. Now count footsteps.

- name: Shadow Figures
  aka: [Shadow Figure]
  group: Phenomena
  icon: shadow-figures
  text: >-
    Each hero in the room must pass a [[fear test]] or flee the room. It may come back in a later round without
    testing again.
  reminder: Each hero here passes a [[fear test]] or flees the room. It may return in a later round without a test.
  flavour: It is always just leaving the shot.

- name: Knockings
  group: Phenomena
  icon: knockings
  text: >-
    Every closed door of the room flies open. Find the haunting of each room beyond those doors, and resolve it.
    Any spirits that appear move towards the heroes’ room.
  reminder: All closed doors here fly open. Resolve a haunting in each room beyond. Spirits that appear head for this room.
  flavour: Nobody wants to ask who’s there.

- name: Moans
  group: Phenomena
  icon: moans
  text: >-
    Each hero in the room must pass a Mor test or become [[Stunned]]. In each later round, it may take the test
    again to recover.
  reminder: Each hero here passes a Mor test or is [[Stunned]]. Test again each round to recover.
  flavour: Plumbing does not usually know your name.

- name: Levitations
  group: Phenomena
  icon: levitations
  text: When a model ends its turn in the room, flying books attack it. They hit on 4+ at Str 2.
  reminder: When a model ends its turn here, flying books attack it, hitting on 4+ at Str 2.
  flavour: Some light reading, and some very heavy.

- name: Conflagration
  group: Phenomena
  icon: fire
  text: Place two [[Fire]] tokens at the centre of the room.
  reminder: Place two [[Fire]] tokens at the centre of this room.
  flavour: Curtains for somebody.

- name: Orbs
  aka: [Orbs and Vortexes]
  group: Phenomena
  icon: orbs
  text: >-
    Each model in the room must pass a Def test or become [[Stunned]]. In each later round, it may take the test
    again to recover.
  reminder: Each model here passes a Def test or is [[Stunned]]. Test again each round to recover.
  flavour: Dust on the lens, says the cameraman, from under the table.

- name: Mists
  aka: [Mists and Vapors]
  group: Phenomena
  icon: mists
  text: Rolls to hit in the room are at -1.
  reminder: Rolls to hit in this room are at -1.
  flavour: The dry ice was paid for, and it is going to be used.

- name: Lady in White
  group: Phenomena
  icon: lady-in-white
  text: Place a spirit in the room. She uses the profile of the [[Forlorn Lover]].
  reminder: Place a spirit in this room, using the profile of the [[Forlorn Lover]].
  flavour: Same actress, different sheet.
