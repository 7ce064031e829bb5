- name: Stupidity
  number: 1
  group: Weaknesses
  phase: Draw a card
  needs: [Control Ruler]
  text: With no controller within [[=control-range]], you are [[Stoopid]]. Repeat your last action, unless your own rules say otherwise.

- name: Music Fascination
  number: 2
  group: Weaknesses
  only_with: [Fiddlin'/Pickin']
  text: A [[Fiddlin'/Pickin'|musician]] within [[=music-range]] may spend an action to [[Charm-the-Critter|charm]] you.
  mentions: [Fiddlin'/Pickin', Charm-the-Critter]

- name: Flame Phobia
  number: 3
  group: Weaknesses
  phase: Other actions
  text: >-
    A figure with [[Torches|a flame]] within [[=threat-reach]] may spend an action to roll on
    [[Threaten-a-Critter]] against you.

- name: Flame Vulnerability
  number: 4
  group: Weaknesses
  phase: Wounds
  reminder: "You kindle on 2D6: 11+ if shot point-blank, 9+ if hit by flame. A vampire must kindle thrice."
  text: |-
    When a pistol or rifle hits you at point-blank range, or [[Torches|a flame]] hits you in melee, the attacker rolls on [[Flaming Critters]]. If you kindle, you are [[On Fire]]; a vampire is only [[Scorched]] the first two times.
    While you burn, go where a [[Direction Roll]] sends you and attack whatever you see, adding 1 to throws for effect with your hands. On the third turn you fall to ashes, unless someone finds a bucket of water and douses you.

- name: Wooden Object Vulnerability
  number: 5
  group: Weaknesses
  phase: Wounds
  text: Wounds from wood, even [[Wooden Shot|shot]], never resurrect. A club can’t kill you; [[Stake Attack|a stake]] can.
  mentions: [Stake Attack]

- name: Silver Object Vulnerability
  number: 6
  group: Weaknesses
  phase: Wounds
  only_with: [Silver Bullets, Silver-Plated Sword, Silver-Headed Walking Stick]
  text: Wounds from silver never resurrect. Anything else must destroy you before you can heal.

- name: Holy Object Phobia
  number: 7
  group: Weaknesses
  phase: Other actions
  only_with: [Holy Symbol, Steel Mirror]
  text: >-
    Shown a [[Holy Symbol]], retreat D6 inches, unless you roll 1. Mirrors foil your gaze.
  mentions: [Holy Symbol]

- name: Rotting
  number: 8
  group: Weaknesses
  phase: Wounds
  reminder: When a sword, axe, club or shotgun hits you, roll 2D6. On 10+, roll a location; a head or limb falls off.
  text: >-
    When a sword, axe, club or shotgun hits you, roll 2D6. On a 10 to 12, roll for a location on
    the [[Fire Table]]. If it is your head, an arm or a leg, that part falls off.

- name: Holy Water Aversion
  number: 9
  group: Weaknesses
  phase: Wounds
  only_with: [Holy Water Flask]
  text: A [[Holy Water Attack]] can wound and [[Blinded|blind]] you.
  mentions: [Holy Water Attack, Blinded]

- name: Silver Object Phobia
  number: 10
  group: Weaknesses
  phase: Other actions
  only_with: [Silver Bullets, Silver Strings, Silver-Plated Sword, Silver-Headed Walking Stick]
  text: >-
    A figure with silver within [[=threat-reach]] may spend an action to roll on
    [[Threaten-a-Critter]] against you.
