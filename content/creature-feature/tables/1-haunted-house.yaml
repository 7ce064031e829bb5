- name: Random Haunting Type
  group: Haunting Tables
  icon: haunted-house
  dice: D6
  text: Roll when a hero enters a new room. The result picks a column of [[Random Haunting Experiences]].
  rows:
    - {roll: 1, name: Residual Haunting, text: "A playback: one old moment, on a loop."}
    - {roll: 2, name: Shadow People, text: Something at the edge of sight.}
    - {roll: 3, name: Poltergeist, text: "Noisy, and hard on the furniture."}
    - {roll: 4, name: Non-human Manifestation, text: "A weak presence, barely holding a shape."}
    - {roll: 5, name: Archetypal Manifestation, text: A figure from every ghost story.}
    - {roll: 6, name: Personified Manifestation, text: It has a mind of its own. Run.}

- name: Random Haunting Experiences
  group: Haunting Tables
  icon: ghost
  dice: D6
  across: Random Haunting Type
  deck: Haunting
  needs: {Forlorn Lover: 2}
  text: Roll for the row, and read across to the room’s type of haunting.
  columns: [Residual Haunting, Shadow People, Poltergeist, Non-human Manifestation, Archetypal Manifestation, Personified Manifestation]
  rows:
    - roll: 1
      cells: ["[[Haunted Item]]", "[[Haunted Item]]", "[[Haunted Item]]", "[[Orbs]]", "[[Playful Child]]", "[[Fake]]"]
    - roll: 2
      cells: ["[[Haunted Item]]", "[[Haunted Item]]", "[[Knockings]]", "[[Mists]]", "[[Fake]]", "[[Vengeful Witch]]"]
    - roll: 3
      cells: ["[[Haunted Item]]", "[[Cold Spot]]", "[[Moans]]", "[[Fake]]", "[[Forlorn Lover]]", "[[Demon]]"]
    - roll: 4
      cells: ["[[Déjà Vu]]", "[[Creakings]]", "[[Fake]]", "[[Misty Apparition]]", "[[Lady in White]]", "[[Contact]]"]
    - roll: 5
      cells: ["[[Flashes]]", "[[Fake]]", "[[Levitations]]", "[[Black Dog]]", "[[The Trickster]]", "[[Contact]]"]
    - roll: 6
      cells: ["[[Fake]]", "[[Shadow Figures]]", "[[Conflagration]]", "[[Contact]]", "[[Contact]]", "[[Contact]]"]

- name: Haunted Item
  group: Haunting Tables
  icon: mirror
  dice: D6
  card: true
  flavour: The last tenants left a few things behind.
  columns: [Counter]
  rows:
    - roll: 1
      name: Mundane Doll
      text: No effect.
      cells: [None]
    - roll: 2
      name: Mirror into the Soul
      text: A hero moving past tests Mor or is [[Dominated]] and cannot act. Retest each turn.
      cells: [Mor test]
    - roll: 3
      name: Cursed Treasure
      text: A hero may carry the [[Treasure]]. Attacks on that hero gain +1 to hit and Str. If it survives, +2 VP.
      cells: [Survive or leave it]
    - roll: 4
      name: Voodoo Dolls
      text: The heroes suffer the [[Voodoo Curse]].
      cells: [Pull the pin]
    - roll: 5
      name: Weeping Statue
      text: Heroes pass a [[fear test]] or spend an action fleeing the room. Retry in later turns.
      cells: [Fear test]
    - roll: 6
      name: Ouija Board
      text: The hero here with the highest ratings tests Int. On a pass, +1 VP.
      cells: [Int test]

- name: Spiritual Charlatanism
  aka: [Fake]
  group: Haunting Tables
  icon: mask
  dice: D6
  card: true
  flavour: Since when do ghosts need an extension lead?
  columns: [Counter]
  rows:
    - roll: 1
      name: Nothing
      text: No effect.
      cells: [None]
    - roll: 2
      name: Stage Makeup
      text: The next [[fear test]] that any hero takes is at +1.
      cells: [None]
    - roll: 3
      name: Fortune Teller's Rigging
      text: The next Int test that any hero takes is at +1.
      cells: [None]
    - roll: 4
      name: Pulleys and Rigging
      text: The next spirit to appear loses [[Flyer]] or [[Hover]], if it has either.
      cells: [None]
    - roll: 5
      name: A Random Clue
      text: The missing will! The heroes gain 1 VP.
      cells: [None]
    - roll: 6
      name: Cheap Scare
      text: A cat! The entering hero passes a fear test or retreats from the doorway.
      cells: [Fear test]

- name: Haunting Contact
  aka: [Contact]
  group: Haunting Tables
  icon: ouija
  dice: D6
  card: true
  flavour: Is anybody there? Unfortunately, yes.
  columns: [Counter]
  rows:
    - roll: 1
      name: Silence
      text: No effect.
      cells: [None]
    - roll: 2
      name: Disembodied Whisper
      text: A random hero passes a [[fear test]] or flees the room.
      cells: [Fear test]
    - roll: 3
      name: Chilling Touch
      text: A random hero has -1 Mov and -1 Agi next turn.
      cells: [None]
    - roll: 4
      name: Deep Scratches
      text: A random model is hit on 2+ at Str 3.
      cells: [None]
    - roll: 5
      name: Pushed Back
      text: A random model tests Agi or suffers a level 3 [[Falling|fall]].
      cells: [Agi test]
    - roll: 6
      name: Possession
      text: >-
        The entering hero tests Mor or is [[Possessed]]: the villains control it (solo, it attacks nearby allies). Retest
        each round.
      cells: [Mor test]
