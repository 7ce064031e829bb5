# Circles stand on the table, squares are carried or collected, hexes sit beside a model,
# and rectangles are scenery.

- {name: Fire, group: On the Table, shape: circle, size: 25mm, icon: fire, colour: red, copies: 8,
   text: Burns as on page 39 of the 7TV rulebook.}
- {name: Light, group: On the Table, shape: circle, size: 25mm, icon: light, colour: gold, copies: 6,
   text: A lamp or other fixed light.}
- {name: Egg, group: On the Table, shape: circle, size: 25mm, icon: egg, colour: green, copies: 6,
   back: {label: Cracked, icon: egg, colour: orange},
   text: "Def 4, 2 Hits. Turn it over when it loses the first."}
- {name: Spawn, group: On the Table, shape: circle, size: 25mm, icon: spawn, colour: purple, copies: 4, numbered: true,
   text: A place where zombies rise.}
- {name: Survivor, group: On the Table, shape: circle, size: 25mm, icon: survivor, colour: teal, copies: 6, numbered: true,
   text: An unarmed civilian in the heroes’ care.}
- {name: Corpse, group: On the Table, shape: circle, size: 25mm, icon: skull, colour: bone, copies: 6,
   text: "A fallen model, left where it can be eaten.", for_each: [Heroes]}
- {name: Trap, group: On the Table, shape: circle, size: 25mm, icon: neutron-trap, colour: grey,
   back: {label: Armed, icon: neutron-trap, colour: blue},
   text: "A [[Neutron Trap]] on the ground. Turn it over when you arm it."}

- {name: Page, group: Items, shape: square, size: 1in, icon: page, colour: bone, copies: 3, numbered: true,
   text: A missing page of the Book of the Dead.}
- {name: Gas Can, group: Items, shape: square, size: 1in, icon: gas-can, colour: red,
   text: Enough fuel to start the car.}
- {name: Casting, group: Items, shape: square, size: 1in, icon: casting, colour: purple, copies: 20, numbered: true,
   text: One step of the ritual. Take them in order; the twentieth completes it.}
- {name: Weapon Cache, label: Cache, group: Items, shape: square, size: 1in, icon: weapon-cache, colour: green, copies: 8,
   text: One of the heroes’ missing weapons.}
- {name: Voodoo Doll, label: Doll, group: Items, shape: square, size: 1in, icon: voodoo-doll, colour: brown, copies: 6,
   numbered: true, text: The doll of the hero whose curse has the same number., for_each: [Heroes]}
- {name: Treasure, group: Items, shape: square, size: 1in, icon: treasure, colour: gold, copies: 2,
   text: "Attacks on its carrier gain +1 to hit and +1 Str. Worth 2 VP if the carrier survives."}
- {name: Snack, group: Items, shape: square, size: 1in, icon: snack, colour: orange, copies: 3,
   text: One serving. Discard it when it is eaten., for_each: [The Jock, The Brain, The Bombshell]}
- {name: Silver Bullets, label: Silver, group: Items, shape: square, size: 1in, icon: silver-bullet, colour: grey, copies: 2,
   text: "Take it to gain [[Silver Ammunition]].",
   needs: {Silver Ammunition: 1}, for_each: [Vulnerability (X to Silver)]}
- {name: Thermite Rounds, label: Thermite, group: Items, shape: square, size: 1in, icon: thermite, colour: orange, copies: 2,
   text: "Take it to gain [[Thermite Ammunition]].",
   needs: {Thermite Ammunition: 1}, for_each: [Vulnerability (X to Fire)]}
- {name: Holy Relic, group: Items, shape: square, size: 1in, icon: holy-symbol, colour: gold, copies: 2,
   text: "Take it to gain a [[Holy Symbol]].",
   needs: {Holy Symbol: 1}, for_each: [Vulnerability (X to Holy Symbols)]}
- {name: Cryo Can, group: Items, shape: square, size: 1in, icon: cryo-canister, colour: blue, copies: 2,
   text: "Take it to gain a [[Cryogen Canister]].",
   needs: {Cryogen Canister: 1}, for_each: [Vulnerability (X to Cold)]}
- {name: Hidden Weapon, label: Weapon, group: Items, shape: square, size: 1in, icon: stake, colour: teal, copies: 2,
   numbered: true, text: "Take it to gain a [[Weapon of the Week]].",
   for_each: [Monster Hunter], only_with: [Monster of the Week, "...or is it?"]}

- {name: Stunned, group: Statuses and Reminders, shape: hex, size: 25mm, icon: stunned, colour: gold, copies: 8,
   text: A status from the 7TV rulebook.}
- {name: Dominated, group: Statuses and Reminders, shape: hex, size: 25mm, icon: dominated, colour: purple, copies: 4,
   text: A status from the 7TV rulebook.}
- {name: Confused, group: Statuses and Reminders, shape: hex, size: 25mm, icon: confused, colour: teal, copies: 5,
   text: A status from the 7TV rulebook.}
- {name: Captured, group: Statuses and Reminders, shape: hex, size: 25mm, icon: captured, colour: grey, copies: 3,
   text: A status from the 7TV rulebook.}
- {name: Possessed, group: Statuses and Reminders, shape: hex, size: 25mm, icon: possessed, colour: red, copies: 3,
   text: The villains control this hero until it passes a Mor test.}
- {name: Cursed, group: Statuses and Reminders, shape: hex, size: 25mm, icon: cursed, colour: brown, copies: 6,
   numbered: true, text: This hero has -1 on attacks and attribute tests., for_each: [Heroes]}
- {name: Catatonic, group: Statuses and Reminders, shape: hex, size: 25mm, icon: catatonic, colour: blue, copies: 13,
   text: This villain cannot act or be attacked., for_each: [Villains]}
- {name: Prone, group: Statuses and Reminders, shape: hex, size: 25mm, icon: prone, colour: green, copies: 12,
   text: A fallen zombie that may yet get up. Use it for miniatures that will not lie flat., for_each: [Zombie Infection]}
- {name: Jammed, group: Statuses and Reminders, shape: hex, size: 25mm, icon: jammed, colour: orange, copies: 4,
   text: This weapon cannot fire until a special action clears it.}
- {name: Wound, group: Statuses and Reminders, shape: hex, size: 25mm, icon: wound, colour: red, copies: 10,
   text: "One lost Hit.", only_with: [Horde, Little Gila]}
- {name: Sound, group: Statuses and Reminders, shape: hex, size: 25mm, icon: sound, colour: bone, copies: 6,
   text: "This zombie heard a shot. Its next move is at least [[=zombie-lurch]]."}
- {name: Infected, group: Statuses and Reminders, shape: hex, size: 25mm, icon: bite, colour: green,
   text: "Roll for this hero as each round starts. On a 6, it turns."}
- {name: Suspect, group: Statuses and Reminders, shape: hex, size: 25mm, icon: mask, colour: black,
   text: This monster may be somebody in a mask.}
- {name: Return, group: Statuses and Reminders, shape: hex, size: 25mm, icon: gravestone, colour: black, copies: 6,
   text: "This monster has come back from the dead. With three, it has come back for the last time."}
- {name: Magus, group: Statuses and Reminders, shape: hex, size: 25mm, icon: cultist, colour: purple, copies: 5,
   numbered: true, text: One of the five villains who can work the ritual.}

- {name: Barricade, group: Scenery, shape: rectangle, size: [1.5in, 1in], icon: barricade, colour: brown, copies: 18,
   text: "1 Hit. Up to three on a door, or two on a window."}
- {name: Passage, group: Scenery, shape: rectangle, size: [1.5in, 1in], icon: passage, colour: black, copies: 2,
   text: "One end of a tunnel up to [[=passage-length]] long."}
- {name: Doorway, group: Scenery, shape: rectangle, size: [1.5in, 1in], icon: door, colour: grey,
   text: A door where there seemed to be only wall.}
- {name: Altar, group: Scenery, shape: rectangle, size: [2in, 1.5in], icon: altar, colour: purple,
   text: Where the spell is recited. Use a model if you have one.}
- {name: Car, group: Scenery, shape: rectangle, size: [3in, 1.5in], icon: car, colour: teal,
   text: The heroes’ broken-down ride. Use a model if you have one.}
- {name: Helicopter, group: Scenery, shape: rectangle, size: [4in, 2in], icon: helicopter, colour: green,
   text: The way out. Use a model if you have one.}

- {name: Small Horde Base, label: Small Horde, group: Bases, shape: circle, size: 30mm, icon: zombie-horde-small, colour: green,
   copies: 4, numbered: true, text: A base for about five zombies.}
- {name: Large Horde Base, label: Large Horde, group: Bases, shape: circle, size: 50mm, icon: zombie-horde-large, colour: green,
   copies: 2, numbered: true, text: A base for ten to twenty zombies.}
- {name: Herd Base, label: Herd, group: Bases, shape: circle, size: 120mm, icon: zombie-herd, colour: green,
   text: A base for thirty to fifty zombies.}
- {name: Amorphous Base, label: Amorphous, group: Bases, shape: circle, size: 25mm, icon: blob, colour: red, copies: 10,
   text: One Hit’s worth of a shapeless monster.}
- {name: Growth, group: Bases, shape: circle, size: 25mm, icon: bite, colour: red, copies: 5,
   text: "A spare base, for a monster that has eaten its way past its starting size."}
