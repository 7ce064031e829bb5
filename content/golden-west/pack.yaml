format: 1
title: Scary Monsters of the Golden West
subtitle: Picture-house horrors for The Rules With No Name
author: "the pnpress project, after MWAN #105"
version: "1.0"
language: en
theme: wanted
icon: west-steer-skull
intro: |-
  The noon train has brought a foreign gentleman with a great deal of luggage. The doctor has been buying thread by the mile, and Boot Hill has more holes in it than it had on Sunday.
  This supplement sets five monsters of the old horror pictures loose in a western gunfight: constructs, mummies, vampires, zombies and werewolves. Lead hardly troubles them, but each has a weakness, and a good banjo may serve you better than a fast draw.
  You need The Rules With No Name, some miniatures and a handful of six-sided dice. Take the parts you like, and none of it seriously.
blurb: >-
  Six bullets won’t be enough. Vampires, werewolves and worse have come west, and all that stands
  in their way is a sharp stake, a silver-strung fiddle and a very angry posse. Holds the critters
  and their keepers, a Fate Deck, gear, reference cards, tokens and a scenario.
credits: |-
  *Scary Monsters of the Golden West* appeared in MWAN #105, copyright 2000 Hal Thinglum. The game ideas, names and numbers are its author’s; the copy we worked from has no byline. To play, you need its base game: *The Rules With No Name*, by Bryan Ansell.
  This pack is unofficial, and is not endorsed by the author or by either publisher. Every rule is rewritten in our own words, and ethnic labels have given way to neutral names.
  The art, the house rulings, the scenario with its casts, and five profiles are ours: the Gunfighter, Fiddler, Sawbones, Preacher and Bystander. So are the levels and skills that the article leaves out, as the rulings explain.

system:
  name: The Rules With No Name
  rulebook: The Rules With No Name
  stats: [Move, Level, Lives, Number]
  attack: [Range, Att, Def]
  cost: Dollars
  hits: Lives
  decks: [gadgets]
  phases:
    - name: Draw a card
      text: Turn over the top card of the [[Fate Deck]]. The figure or group on it acts, by steps 2 and 3. Keep drawing until the [[Joker]]. In the rules below, “you” is any figure whose card lists the rule.
    - name: Move
      text: As in the rulebook, with the Move on the figure’s card.
    - name: Other actions
      text: Shoot and fight as in the rulebook. Gear cards and scenarios add more actions.
    - name: Wounds
      text: After any hit, roll as in the rulebook. Tick what a critter can’t ignore on its Wound Record.
    - name: End of the turn
      text: On the Joker, count the round and any timed effects, and reshuffle as in the rulebook.
  core_rules:
    - {name: Citizen, aka: [Citizens], group: Levels}
    - {name: Gunman, aka: [Gunmen], group: Levels}
    - {name: Shootist, aka: [Shootists], group: Levels}
    - {name: Legend, aka: [Legends], group: Levels}
    - {name: Spirit Warrior, group: Levels}
    - Bossman
    - Stoopid
    - Strength
    - Swordsman
    - Terrifying
    - Fear
    - Nerve Check
    - Group Movement
    - Extra Action Cards
    - Blazing Away
    - Duck Back
    - Trample
    - Direction Roll
    - Fire Table
    - Dentist Table
    - Doctor Table
    - Musket Reloading
    - Weapons Budget

values:
  threat-reach: 2"
  short-retreat: 2"
  long-retreat: 5"
  nerve-range: 5"
  music-range: 6"
  mesmerize-range: 6"
  control-range: 12"

colours: {Monsters: red, Townsfolk: blue, Fate: red, Activation: orange}
labels: {Dead or alive: Dead or undead, Rounds: Turns, Special effects: Rules}

essentials:
  - Reading a Profile
  - The Fate Deck
  - The Nervous Citizenry
  - Wounding a Critter
  - Monstrous Melee
  - Weaknesses at a Glance
  - Monster Damage
  - Melee Dice

illustrations:
  - art/spot-boot-hill.svg
  - art/spot-night-ride.svg
  - art/spot-straw-man.svg
  - art/spot-night-freight.svg
  - art/spot-mummy.svg
  - art/spot-showdown.svg
  - art/spot-bats.svg
  - art/spot-saloon.svg
  - art/spot-trestle.svg
  - art/spot-mine.svg
  - art/spot-longhorn.svg
  - art/spot-swamp.svg
  - art/spot-laboratory.svg

chapters:
  - title: Trouble in Town
    art: art/chapter-trouble-in-town.svg
    text: Scale, time and basing are those of the base game. Only the neighbours have changed. [[Monster Damage]] sums up what hurts them, and [[Melee Dice]] the eight new attacks.
    include: [Setting Up, Frontier Nerves, Fighting Critters]
  - title: Know Your Critter
    art: art/chapter-know-your-critter.svg
    focus: 50% 40%
    text: >-
      Five kinds of trouble, and how each behaves. Constructs are made of corpses, mud or straw, and
      roam alone or with a controller. A master vampire brings one to three servants, and perhaps a
      lesser vampire of its own making.
    include: [Constructs, Mummies, Vampires, Zombies, Werewolves]
  - title: Weaknesses and Skills
    art: art/chapter-weaknesses-and-skills.svg
    text: The weaknesses keep the fight fair. The referee decides which of them are in force.
    include: [Weaknesses, Skills]
  - title: One Turn, Card by Card
    art: art/chapter-one-turn.svg
  - title: Rogues’ Gallery
    art: art/chapter-rogues-gallery.svg
    include: [profiles]
  - title: The General Store
    art: art/chapter-the-general-store.svg
    include: [Special Ammunition, gadgets]
  - title: Cards and Tables
    art: art/chapter-cards-and-tables.svg
    include: [cards, tables]
  - title: A Night’s Work
    art: art/chapter-a-nights-work.svg
    include: [casts, scenarios]
  - title: Tokens and Templates
    art: art/spot-zombie-mob.svg
    include: [tokens, templates]
  - title: House Rulings
    art: art/chapter-house-rulings.svg
    text: Where the article is silent, or says two things, this is how we play it.
    include: [rulings]
