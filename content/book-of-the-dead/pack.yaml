format: 1
title: The Book of the Dead
subtitle: A HorrorClix scenario for two readers, or fewer
author: "the pnpress project, after pumpkinhead"
version: "1.0"
language: en
theme: late-night
icon: dead-book
system:
  name: HorrorClix
  rulebook: the HorrorClix rulebook
  stats: []
  cost: Points
  decks: [Forces]
  phases:
    - name: Suspense phase
      text: Take turns as in the rulebook, which gives every step that is not shown here.
    - name: Actions
      text: Move and fight as in the rulebook, or use the [[Book]].
    - name: At any time
      numbered: false
      text: >-
        Stop when the [[Portal]] is shut and no Deadite is left, when no guardian is left, or when time
        runs out. The scenario’s Ending says who wins.
  core_rules:
    - {name: Minion, aka: [Minions]}
    - {name: Plot Twist, aka: [Plot Twists]}
    - Suspense Phase
    - Insane
    - Blocking Terrain
    - Slaying
    - Saving Victims
intro: |-
  The robes were home-made and the pronunciation was a guess, so nobody was surprised when the ritual did nothing. The cultists blew out their candles and set off to catch the last bus. Behind them, fog began to pour between the graves, and something in it groaned.
  The gates of hell stand open. The words that shut them are in a book, and the book is under somebody’s arm. The Guardians are the stronger side, for now.
blurb: >-
  Tonight’s late film: a graveyard, a dozen amateur cultists and one overdue book. Find it, read the right
  page aloud and shut the gates of hell. Five pages in six are the wrong page.
credits: |-
  The original scenario is by pumpkinhead, for WizKids’ *HorrorClix*.
  This pack is unofficial, and neither the author nor the publisher has endorsed it. The rules are rewritten in our own words, with our own art, map and house rulings. You need the base game to play.
colours: {Guardians: teal, Deadites: red, Forces: red, Passages: purple}
labels:
  Special effects: Special rules
  Victory points: Victory
  Rounds (no limit): Rounds (until time runs out)

illustrations:
  - art/spot-cultist.svg
  - art/spot-portal.svg
  - art/spot-rising-dead.svg
  - art/spot-runaway.svg
  - art/spot-vigil.svg

chapters:
  - title: The Plot
    art: art/chapter-feature.svg
    text: Find the book, shut the portal, and see to whatever came through.
  - title: The Two Forces
    art: art/chapter-forces.svg
    text: Build both forces from your own figures, which keep their usual dials and cards.
    include: [cards, The Rising Dead]
  - title: The Book
    art: art/chapter-book.svg
    text: Find it, hold on to it, and hope that it falls open at the right page.
    include: [Book Rules, tables]
  - title: The Props
    include: [tokens, Map and Box]
  - title: Ways to Play
    art: art/chapter-ways.svg
    text: Advice for each side, and rules for more players or fewer.
    include: [Tactics, Variants]
  - title: Tonight’s Feature
    include: [scenarios]
