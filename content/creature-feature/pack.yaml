format: 1
title: Creature Feature
subtitle: Late-night horror for 7TV
author: "the pnpress project, after Carl Stoelzel"
version: "1.0"
language: en
theme: late-night
icon: tv
system: 7tv

intro: |-
  It is twenty to three, the test card is an hour away, and something in a rubber suit is coming up the stairs.
  Welcome to Mallet Productions, the studio that Andre Hammerstein steered out of the cinema and into the graveyard slot. All through the seventies it turned out *Monster Hunter*, *Night Terror* and *The Deadwright Detective Agency* for whatever the advertisers left on the table. Then the money ran out and the warehouse burned down, conveniently in that order.
  This supplement puts those shows back on the air. You need the 7TV rulebook, some miniatures and six-sided dice. Choose a scenario, hire two casts up to its ratings limit, and add the new events and gadgets to your own. Where the original rules leave room for an argument, the text follows a house ruling; all of these are listed at the back, for you to overrule.
blurb: >-
  The dead walk, the batteries are going, and the monster is mostly bubble wrap. Bring the cheapest horror
  ever broadcast to your games of 7TV, with zombie hordes, fighting in the dark, monsters of your own
  making, a haunted house that plays itself and six episodes to survive.
credits: |-
  *Creature Feature* (draft 1.11) was written by Carl Stoelzel, who thanks Graeme and Karl for their suggestions. 7TV is a game by Crooked Dice Games Design Studio.
  This pack is unofficial, and neither the author nor the publisher has endorsed it. Names and numbers are the original’s. The text is rewritten in our own words, and the art, maps, room tiles, example casts and house rulings are ours.
  You need the 7TV rulebook to play. None of its rules are reproduced here.

values:
  # Light and darkness
  dark-sight: 6"
  light-reach: 6"
  light-glow: 3"
  torch-reach: 4"
  torch-glow: 2"
  beam-length: 8"
  beam-width: 3"
  # Special effects, events and gadgets
  zombie-notice: 6"
  zombie-lurch: 4"
  phobia-range: 6"
  pyrokinesis-range: 8"
  snack-range: 6"
  item-clearance: 12"
  loner-range: 12"
  passage-length: 18"
  neutron-range: 8"
  blast-width: 3"
  # Scenarios
  table-size: 48"
  edge-depth: 4"
  huddle-range: 4"
  end-distance: 6"
  convoy-depth: 6"
  corner-size: 12"
  circle-width: 12"
  circle-guard: 6"
  spawn-range: 6"
  cache-gap: 6"

essentials: [Playing an Episode, Ammo Conservation, Stunned, Wound, Short Ruler, Long Ruler]

colours: {Heroes: teal, Villains: red, Spirits: purple, Haunting: purple}

illustrations:
  - art/spot-fish-man.svg
  - art/spot-gila.svg
  - art/spot-monster-hunter.svg
  - art/spot-seance.svg
  - art/spot-vampire.svg
  - art/spot-werewolf.svg
  - art/spot-blob.svg
  - art/spot-window.svg
  - art/spot-mummy.svg
  - art/spot-saucers.svg
  - art/spot-spider.svg
  - art/spot-sea-serpent.svg

chapters:
  - title: Your First Night
    art: art/chapter-first-night.svg
  - title: Rules of the Night
    art: art/chapter-rules.svg
    text: The dead, the dark and the last round in the magazine. Use these alongside the 7TV rulebook.
    include: [Zombies, Last Stands, Stab in the Dark]
  - title: Special Effects
    art: art/chapter-effects.svg
    text: Fangs, fears and party pieces. Any effect that you do not find here is in the 7TV rulebook.
    include: [Traits, Unexplained, Disadvantages, Star Qualities, Unique Abilities, Show Effects]
  - title: Open Auditions
    art: art/chapter-auditions.svg
    text: Three archetypes on which to build characters of your own. An add raises one attribute by 1.
    include: [archetypes]
  - title: The Casting Couch
    art: art/chapter-cast.svg
    text: Everyone under contract to Mallet Productions, living or otherwise. The ratings of a special guest star are only a suggestion.
    include: [The Detectives, The Consortium, Zombie Extras, Special Guest Stars, The Shows]
  - title: Events and Gadgets
    art: art/chapter-gadgets.svg
    text: Twists from the writers’ room, and whatever the props department could carry.
    include: [events, gadgets]
  - title: The Haunted House
    art: art/chapter-house.svg
    text: >-
      This week the villain is the location. The house can shelter a cast of monsters, be the only enemy in a
      small skirmish, or oppose a solo player. Dice run it, so expect no fairness.
    include: [On Location, Haunting Tables, Phenomena, Restless Spirits, Our Room Tiles]
  - title: Tonight's Episodes
    art: art/chapter-episodes.svg
    text: >-
      Six scenarios of skirmish or raid size, and example casts that are ready to play.
    include: [On Set, Example Casts, scenarios]
  - title: Tokens and Templates
    art: art/chapter-tokens.svg
    text: The contents of the prop box, and how many of each you will find on the sheets.
    include: [tokens, templates, dials, boxes]
  - title: House Rulings
    art: art/chapter-rulings.svg
    text: What was unclear, and how we play it. If you disagree, say so before the game.
    include: [rulings]
