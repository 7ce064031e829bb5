- name: Relentless!
  aka: [Zombie Activation]
  group: Zombies
  icon: zombie
  phase: Action phase
  text: >-
    In your action phase, you may give one move action to each of your zombies. You may then give one more
    action, of any kind, to half of the zombies on the table, rounding up.

- name: Shambling!
  aka: [Zombie Movement]
  group: Zombies
  phase: Action phase
  text: >-
    When a zombie takes a move action, it moves 1D6", or 1D6+3" if it is a Fast Zombie. It never gains the free
    attack for charging.

- name: Shhh!
  aka: [React to Movement]
  group: Zombies
  phase: Action phase
  text: |-
    When a living enemy spends any action, roll 1D6 for each of your zombies within [[=zombie-notice]] of it. On 1–3, that zombie may move that many inches towards it.
    A hero may sneak by passing an Agi test. Each inch that it moves then costs two, and zombies do not react.
  reminder: >-
    When a living enemy acts within [[=zombie-notice]] of a zombie, roll 1D6. On 1–3, the zombie may move that far
    towards it. Pass an Agi test to sneak by at half speed.

- name: Brains!
  aka: [Reaction to Sound]
  group: Zombies
  phase: Shooting and fighting
  text: >-
    Whenever a hero shoots, put a [[Sound]] token on one of your zombies. Its next move is towards the shooter
    and is at least [[=zombie-lurch]], whatever you roll. Then discard the token.

- name: Gotta Get 'Em in the Head
  group: Zombies
  phase: Shooting and fighting
  text: When a zombie drops to 0 Hits, its attacker rolls 1D6. On 5+, remove it. Otherwise, lay it [[Prone]].
  needs: [Getting Back Up]

- name: Getting Back Up
  group: Zombies
  phase: Start of your turn
  text: As your turn starts, you may roll 1D6 for each of your [[Prone]] zombies. On a 6, it stands with 1 Hit and acts as usual.

- name: Infected Hero
  group: Zombies
  phase: Start of the round
  text: >-
    If a hero is [[Infected]], roll 1D6. On a 6, it joins the villains as a [[Zombie With a Name]]. They spend its
    four free adds, each +1 to one attribute.

- name: Horde
  aka: [Hordes]
  group: Zombies
  phase: Shooting and fighting
  text: >-
    A horde is one model, with +1 Str for each Hit that it has left beyond the first. Its profile includes this. For each Hit
    that it loses, give it a [[Wound]] token: it and its attacks have -1 Str.
  reminder: For each Hit that a horde has lost, it and its attacks have -1 Str.

- name: Ammo Conservation
  group: Last Stands
  icon: jammed
  phase: Shooting and fighting
  setup: Agree whether to use this optional rule, under which firearms jam.
  text: >-
    *Optional: agree before the game.* When you roll an unmodified 1 to hit with a firearm, it is [[Jammed]]
    until its bearer spends a special action to clear it.
  flavour: Six shots, seven zombies.

- name: Barricades
  group: Last Stands
  icon: barricade
  phase: [Action phase, Shooting and fighting]
  text: |-
    In base contact with a door or window, spend a special action and building material to put a [[token:Barricade]] token there: up to three on a door, or two on a window. Each has 1 Hit.
    Any model in base contact may attack it. **From inside,** each attack removes one token, with no roll. **From outside,** attack Def 3, but skip the [[Damage Table]]: each point of damage removes one token.
    Once all are gone, use the opening as on page 38 of the 7TV rulebook.
  reminder: >-
    Spend a special action and material to put a [[token:Barricade]] (Def 3, 1 Hit) on a door or window in base
    contact: three to a door, two to a window.
  flavour: It was a hideous sideboard anyway.

- name: Darkness
  aka: [Effects of Darkness]
  group: Stab in the Dark
  icon: moon
  phase: [Shooting and fighting, At any time]
  text: >-
    In the dark, lay a ruler to your target, and the template of each light nearby. If more than [[=dark-sight]] of
    the line is unlit, there is no line of sight. Ranges are unchanged. Each [[fear test]] is at -1, unless a light
    cancels this.
  reminder: In the dark, line of sight ends after [[=dark-sight]] of unlit ground. Away from a light, fear tests are at -1.
  needs: [Stationary Light Sources, Mobile Light Sources]

- name: Stationary Light Sources
  group: Stab in the Dark
  icon: light
  text: |-
    Mark each fixed light with a [[Light]] token or a suitable model. It lights everything within [[=light-reach]]: centre the [[Stationary Light]] template on it. Models within [[=light-glow]] of it ignore the fear penalty for [[Darkness]].

- name: Mobile Light Sources
  group: Stab in the Dark
  icon: flashlight
  text: >-
    A model that carries a light ignores the fear penalty for [[Darkness]], and all under its template is lit. A
    [[Torch]] lights [[=torch-reach]] all round. A flashlight shines [[=beam-length]] straight ahead, and does nothing
    for allies beside or behind its bearer.
  only_with: [Torch, Standard Flashlight, UV Flashlight]
  mentions: [Torch]
