# Mistakes that the five source games published, restored in our own words.
# Each "expect" comment names the finding that its line must get.
format: 1
title: Published Mistakes
system:
  stats: [Str]
  attack: [Str]
  core_rules: [Hypnotize, Body Armour]
  derived:
    - {attack: Brawl, column: Str, formula: Str}
    - {attack: Bite, column: Str, formula: Str + 2}
