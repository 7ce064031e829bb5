format: 1
title: The Sickness
subtitle: A wasteland encounter for one to four warbands
author: "the pnpress project"
version: "1.0"
language: en
theme: wasteland
icon: waste-sickness
system:
  name: Wreck Age
  rulebook: the Wreck Age rulebook
  stats: [AP, M, S, F, P, N, W, R]
  cost: RU
  decks: [Objectives]
  phases:
    - name: Start of round
      text: Settle [[Initiative]] as in the rulebook, which gives every step that is not shown here.
    - name: Activations
      text: >-
        Activate your models as in the rulebook. In base contact with a body, spend 1 [[Action Point]] to
        burn its herd if all are dead ([[Stakers]]), recover its [[Tech]] ([[Reclaimers]]), loot it ([[Drifters]]) or harvest it
        ([[Stitchers]]), as your card says. For a diseased body, Drifters roll on [[Looting the Diseased]].
    - name: End phase
      text: Play it as in the rulebook, and move the herds.
    - name: End of round
      text: >-
        After round 6, or as soon as any player has no character left, stop: the most [[RU]] wins.
        Otherwise move the [[Round Marker]] on.
  core_rules:
    - RU
    - {name: Action Point, aka: [Action Points]}
    - Activation
    - Initiative
    - End Phase
    - Close Combat
    - Charge Bonus
intro: |-
  It passes with a touch. First the skin burns, then the mind goes out like a lamp, and what is left gets up and walks. The sick notice nothing and nobody, yet somehow they find one another, and they cross the flats together like cattle.
  Four warbands are about to meet them, and no two want the same thing. Pick yours, take its objective card and keep your distance.
blurb: >-
  They are not zombies. They are only feverish, mindless, contagious and heading this way. Six rounds,
  four warbands at cross purposes, and wandering herds that go wherever the die points.
credits: |-
  The scenario was posted on a blog as one player’s remix of an earlier one. Neither writer is named there, and nor is the game, though the warbands and terms point to *Wreck Age*.
  This pack is unofficial, and nobody behind the scenario or the game has endorsed it. The rules are rewritten in our own words, with our own art and house rulings. You need the base game to play.
values:
  herd-gap: 2"
  herd-separation: 3"
  centre-reach: 18"
  enemy-gap: 12"
colours: {Diseased: green, Objectives: orange}
labels: {Special effects: Special rules}

illustrations:
  - art/spot-gas-mask.svg
  - art/spot-wreck.svg
  - art/spot-lookout.svg
  - art/spot-fence.svg

chapters:
  - title: The Herds
    art: art/chapter-the-herds.svg
  - title: The Warbands
    art: art/chapter-the-warbands.svg
  - title: Tokens and templates
    art: art/chapter-the-pieces.svg
    include: [tokens, templates]
