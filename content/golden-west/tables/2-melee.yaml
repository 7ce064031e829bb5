- name: Melee Dice
  icon: dice
  card: true
  only_with: [Critters and Their Keepers]
  heading: Attack
  columns: [Att, Def]
  text: Throw for effect on the attack’s own table.
  rows:
    - {name: REND!, cells: [3, 2]}
    - {name: BITE!, cells: [4, 1]}
    - {name: Vampire Bite, cells: [2, 0]}
    - {name: SQUEEEZE!, cells: [4, 1]}
    - {name: CHOKE!, cells: [3, 1]}
    - {name: Holy Water, cells: [2, 0]}
    - {name: Holy Symbol, cells: [3, 0]}
    - {name: Stake, cells: [5, 0]}

- name: REND!
  icon: west-claws
  colour: red
  dice: D6
  card: true
  text: Attack with 3 dice, defend with 2. A vampire rolls 2 and 1.
  rows:
    - {roll: 1-2, name: Scratch, text: Only the shirt is ruined.}
    - {roll: 3-4, name: Serious Wound, text: The claws go deep.}
    - {roll: 5-6, name: Decapitated, text: This is a Dead result.}

- name: BITE!
  icon: bite
  colour: red
  dice: D6
  card: true
  text: Attack with 4 dice, defend with 1.
  rows:
    - {roll: 1-2, name: Nibble, text: No effect.}
    - {roll: 3-4, name: Flesh Wound, text: A mouthful.}
    - {roll: 5, name: Serious Wound, text: A square meal.}
    - {roll: 6, name: Dead, text: A banquet.}

- name: Vampire Bite
  icon: bat
  colour: red
  dice: D6
  card: true
  text: Attack with 2 dice, defend with none.
  rows:
    - {roll: 1-2, name: Love Bite, text: No effect.}
    - {roll: 3-4, name: Serious Wound, text: It drinks deep.}
    - {roll: 5-6, name: Dead, text: "The victim is [[Bitten]]: senseless for three full turns, and then dead."}

- name: SQUEEEZE!
  icon: west-fist
  colour: red
  dice: D6
  card: true
  text: Attack with 4 dice, defend with 1.
  rows:
    - {roll: 1-2, name: Ineffectual, text: No effect.}
    - {roll: 3-4, name: Flesh Wound, text: Ribs creak.}
    - {roll: 5-6, name: Serious Wound, text: "The victim is also knocked [[Out Cold]]."}

- name: CHOKE!
  icon: west-choke
  colour: red
  dice: D6
  card: true
  text: Attack with 3 dice, defend with 1.
  rows:
    - {roll: 1-2, name: Stiff Neck, text: No effect.}
    - {roll: 3-4, name: Knocked Out, text: "The victim is [[Out Cold]]."}
    - {roll: 5, name: Serious Wound, text: The victim is also Out Cold.}
    - {roll: 6, name: Dead, text: No last words.}

- name: Holy Water Attack
  icon: holy-water
  colour: blue
  dice: D6
  card: true
  only_with: [Holy Water Aversion]
  text: Attack with 2 dice, defend with none. Without [[Holy Water Aversion]], the target just gets wet.
  mentions: [Holy Water Aversion]
  rows:
    - {roll: 1-2, name: Damp, text: Its clothes take the worst. No effect.}
    - {roll: 3-4, name: Flesh Wound, text: It sizzles.}
    - {roll: 5-6, name: Serious Wound, text: "Full in the face: it is also [[Blinded]]."}

- name: Holy Symbol Attack
  icon: holy-symbol
  colour: blue
  dice: D6
  card: true
  only_with: [Vampirism]
  text: Against a vampire, attack with 3 dice, defend with none.
  rows:
    - {roll: 1-2, name: Sneers, text: No effect.}
    - {roll: 3-4, name: Cowers, text: It loses its next action.}
    - {roll: 5-6, name: Runs Away, text: It moves 3D6 inches away from you.}

- name: Stake Attack
  icon: stake
  colour: blue
  dice: D6
  card: true
  only_with: [Vampirism]
  text: Against a vampire, attack with 5 dice, defend with none. These wounds never resurrect.
  rows:
    - {roll: 1-2, name: Missed the Heart, text: "No effect, except on its temper."}
    - {roll: 3-4, name: Serious Wound, text: An inch to the left next time.}
    - {roll: 5-6, name: Dead, text: Fetch a broom.}
