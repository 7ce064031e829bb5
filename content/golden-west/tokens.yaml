- {name: Doctorin' Chit, group: Skill Chits, shape: square, size: 1in, icon: west-doctor-bag, colour: teal, copies: 2,
   label: Doctorin', back: {label: Used, icon: west-doctor-bag, colour: grey}, text: Turn it over when you have given first aid.}
- {name: Mad Doctorin' Chit, group: Skill Chits, shape: square, size: 1in, icon: west-flask, colour: green, copies: 2,
   label: Mad Doc, back: {label: Used, icon: west-flask, colour: grey}, text: Turn it over when you have healed someone.}
- {name: Magus Chit, group: Skill Chits, shape: square, size: 1in, icon: west-hex-cards, colour: black, copies: 2,
   label: Magus, text: Marks a worker of hedge magic.}
- {name: Lycanthropy Chit, group: Skill Chits, shape: square, size: 1in, icon: west-paw, colour: brown, copies: 4,
   label: Lycanthropy, text: Marks a survivor of a werewolf’s bite.}
- {name: Fiddlin' Chit, group: Skill Chits, shape: square, size: 1in, icon: west-fiddle, colour: gold, copies: 2,
   label: Fiddlin', back: {label: Ready, icon: west-notes, colour: orange}, text: Turn it over when your instrument is ready.}
- {name: Mesmerize Chit, group: Skill Chits, shape: square, size: 1in, icon: west-eye, colour: purple, copies: 6,
   label: Mesmerize, text: "Start with three, and spend one on each attempt."}

- {name: On Fire, group: Markers, shape: circle, size: 1in, icon: fire, colour: red, copies: 4,
   for_each: [Flame Vulnerability],
   text: This critter is ashes on its third turn. Count the turns with a die.}
- {name: Scorched, group: Markers, shape: circle, size: 1in, icon: west-match, colour: orange, copies: 6,
   only_with: [Vampirism],
   text: One source of fire on a vampire. The third sets it alight.}
- {name: Lit Torch, group: Markers, shape: circle, size: 1in, icon: torch, colour: gold, copies: 6,
   text: This figure carries a flame.}
- {name: Charmed, group: Markers, shape: circle, size: 1in, icon: west-notes, colour: teal, copies: 6,
   back: {label: Dancing, icon: west-banjo, colour: teal},
   for_each: [Music Fascination],
   text: "This critter loses its next action or, if dancing, D3 turns."}
- {name: Berserk, group: Markers, shape: circle, size: 1in, icon: west-claws, colour: red, copies: 6,
   for_each: [Flame Phobia, Silver Object Phobia],
   text: This critter adds two dice to its next melee attack.}
- {name: Out Cold, group: Markers, shape: circle, size: 1in, icon: stunned, colour: blue, copies: 6,
   text: "This figure is knocked out, as in the rulebook."}
- {name: Bitten, group: Markers, shape: circle, size: 1in, icon: bite, colour: black, copies: 4,
   text: This figure lies senseless for three full turns and then dies. Count them with a die.}
- {name: Blinded, group: Markers, shape: circle, size: 1in, icon: holy-water, colour: bone, copies: 8,
   for_each: [Holy Water Aversion],
   text: "It can’t shoot or Mesmerize until one of its Resurrection Cards is drawn or, if it has none, for a turn."}
- {name: Entranced, group: Markers, shape: circle, size: 1in, icon: dominated, colour: purple, copies: 3,
   for_each: [Mesmerize],
   text: "For a turn, this figure does as rolled on The Vampire's Gaze."}
- {name: Crawling, group: Markers, shape: circle, size: 1in, icon: prone, colour: green, copies: 6,
   for_each: [Dead Already, Implacable, Built to Last],
   text: "For the rest of the game, it moves 1D6-2 inches towards the nearest threat."}
- {name: Unloaded, group: Markers, shape: circle, size: 1in, icon: west-cylinder, colour: grey, copies: 6,
   for_each: [Ham-Fisted],
   text: This critter’s pistol is empty until its controller reloads it.}
- {name: Life Lost, group: Markers, shape: circle, size: 1in, icon: skull, colour: brown, copies: 4,
   only_with: [Flesh Construct, Mud Man],
   text: One Dead result suffered by a construct.}
- {name: Shape, group: Markers, shape: circle, size: 1in, icon: west-gunfighter, colour: bone, copies: 6,
   label: Human, back: {label: Wolf, icon: west-wolf-warrior, colour: black}, text: Shows which form a werewolf is in.}

- {name: Corpse, group: Tallies, shape: hex, size: 1in, icon: gravestone, colour: grey, copies: 11, numbered: true,
   text: One victim of the critters or their gang.}
- {name: Coffin, group: Tallies, shape: hex, size: 30mm, icon: west-coffin, colour: brown, copies: 4, numbered: true,
   back: {label: Burnt, icon: fire, colour: black}, text: A long box that someone wants very badly.}
