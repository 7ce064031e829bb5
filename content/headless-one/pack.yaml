format: 1
title: Night of the Headless One
subtitle: A Mordheim scenario for two warbands
author: "the pnpress project, after Kevin J Coleman"
version: "1.0"
language: en
theme: gothic
icon: gothic-night
system:
  name: Mordheim
  rulebook: the Mordheim rulebook
  stats: [M, WS, BS, S, T, W, I, A, Ld]
  attack: [Range]
  cost: Rating
  hits: W
  decks: [Burdens]
  phases:
    - name: Start of turn
      text: Take turns as in the rulebook, which gives every step that is not shown here.
    - name: Movement phase
      text: Move as in the rulebook. Carry the [[True Skull]] off the edge where your enemy deployed, and you win.
    - name: Rest of the turn
      text: Shoot and fight as in the rulebook. Whenever a warband fails a [[Rout Test]], it loses.
    - name: End of round
      text: A round ends when each player has had a turn.
    - name: After the game
      numbered: false
      text: Hand out [[Experience]] from the [[Experience Awards]].
  core_rules:
    - Acrobat
    - Lightning Reflexes
    - Step Aside
    - Expert Swordsman
    - Fearsome
    - All Alone Test
    - Ld Test
    - Rout Test
    - Fear
    - Psychology
    - Poison
    - Injury Table
    - Knocked Down
    - Stunned
    - Out of Action
    - Warband Rating
    - Experience
intro: |-
  Since the comet fell, Mordheim has had no shortage of horrors, nor of sellswords willing to meet them. One of the horrors stands a head taller than any man, or would. Nobody knows who he was. He walks the ruins with a sword in each hand, taking from others what was taken from him.
  His own skull lies somewhere in the rubble, among a great many more. Whoever holds it holds his leash.
blurb: >-
  Twelve skulls lie in the ruins. Some laugh, some bite and some explode. One belongs to the tall gentleman
  with the two swords, and he will serve whoever finds it first.
credits: |-
  The original scenario is by Kevin J Coleman, for Games Workshop’s *Mordheim*.
  This pack is unofficial, and neither the author nor the publisher has endorsed it. The rules are rewritten in our own words, with our own art and house rulings. You need the base game to play.
values:
  skull-gap: 6"
  edge-gap: 10"
  deployment-depth: 8"
colours: {Neutral: red, Burdens: purple}
labels: {Special effects: Special rules, Victory points: Victory and experience}

illustrations:
  - art/spot-comet.svg
  - art/spot-chase.svg
  - art/spot-skulls.svg
  - art/spot-ravens.svg

chapters:
  - title: The Headless One
    art: art/chapter-the-headless-one.svg
  - title: The Hunt for the Skull
    art: art/chapter-the-hunt-for-the-skull.svg
  - title: After the Battle
    art: art/chapter-after-the-battle.svg
  - title: Tokens and templates
    include: [tokens, templates]
