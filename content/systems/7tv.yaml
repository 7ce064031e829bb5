# The names that supplements borrow from 7TV (Crooked Dice Games Design Studio).
# Their text is in the rulebook, and is not given here.
name: 7TV
rulebook: the 7TV rulebook
stats: [Mov, Def, Hits, Str, Agi, Int, Mor]
attack: [Range, Hit, Str]
cost: Ratings
hits: Hits
decks: [events, gadgets]

# The moments at which a supplement's rules apply. They follow what Creature Feature says of the turn,
# and leave the rest to the rulebook.
phases:
  - {name: Start of the round, text: "Unless the End credits have come, decide initiative as in the rulebook."}
  - {name: Start of your turn, text: Make any rolls for models that arrive or recover.}
  - {name: Action phase, text: "Activate models to move, attack or take special actions, as in the rulebook."}
  - {name: Shooting and fighting, text: Resolve each attack as in the rulebook.}
  - {name: At any time, numbered: false, text: Take fear tests as in the rulebook.}

core_rules:
  # Special effects. One without a group is open to every archetype: the rulebook says which list it is on.
  - Alien (X)
  - Aquatic
  - Blocker
  - Body Armour
  - {name: Boffin (X), parameter: number}
  - Concealment
  - Daring Leap
  - Disarm
  - Drive
  - {name: Energy Blast (X), parameter: text, optional: true}
  - Fearsome
  - Flyer
  - Gadgets
  - Great Strength
  - Heroic Surge
  - Hover
  - Hypnotize
  - I Will Return
  - {name: Incorporeal (X), parameter: [permanent], optional: true, group: Unexplained}
  - Infiltrator
  - Inspirational
  - Invisible
  - {name: Invulnerable (X), parameter: number}
  - Kung Fu Grip
  - Large
  - {name: Leader (X), parameter: number}
  - {name: Luck (X), parameter: number}
  - Massive
  - Mechanoid (X)
  - Medic
  - Mind Blast
  - Most Wanted
  - Psychic
  - Rage
  - Regeneration
  - Repair
  - Roar
  - Saboteur
  - Screamer
  - Seduce
  - Sixth Sense
  - {name: Slow, group: Disadvantages}
  - Small
  - Telekinesis
  - Vehicle (X)

  - {name: Making Their Own Luck, group: Star Qualities}
  - {name: Unearthly Constitution, group: Star Qualities}

  - {name: 1 Hit or Stuns, group: Weapon Effects}
  - {name: 2 Shots, group: Weapon Effects}
  - {name: Blast (X), group: Weapon Effects}
  - {name: Burst, group: Weapon Effects}
  - {name: Can't Aim, group: Weapon Effects}
  - {name: High Caliber, group: Weapon Effects}
  - {name: High-Tech, group: Weapon Effects}
  - {name: Laser, group: Weapon Effects}
  - {name: Pistol, group: Weapon Effects}
  - {name: Primitive, group: Weapon Effects}
  - {name: Scatter (X), group: Weapon Effects}
  - {name: Stuns, group: Weapon Effects}
  - {name: Thrown, group: Weapon Effects}

  - {name: Damage Table, group: Rules of Play}
  - {name: Falling, group: Rules of Play}
  - {name: Fear Test, group: Rules of Play, phase: At any time}
  - {name: Ratings War, group: Rules of Play}

derived:
  - {attack: Brawl, column: Str, formula: Str}
  - {attack: Bite, column: Str, formula: Str + 2}
  - {attack: Claws, column: Str, formula: Str + 1}
  - {attack: Horned Charge, column: Str, formula: Str + 3}

# The weapons that appear on Creature Feature's profiles. The rulebook has the full lists.
# Creature Feature does not say which list each is on, so the groups are inferred.
weapons:
  - {name: Pistol, group: Basic, range: 12", str: 3, rules: [Pistol]}
  - {name: Sling, group: Basic, range: 12", str: 3, rules: [Primitive, 2 Shots]}
  - {name: SMG, group: Military, range: 16", str: 3, rules: [Burst, Can't Aim]}
  - {name: Stun Pistol, group: High-Tech, range: 8", str: 4, rules: [High-Tech, Stuns]}
  - {name: Alien Pistol, group: High-Tech, range: 16", str: 4, rules: [High-Tech, Laser, Pistol]}
