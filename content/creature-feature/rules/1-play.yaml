- name: Relentless!
  aka: [Zombie Activation]
  group: Zombies
  icon: zombie
  text: >-
    In your action phase, you may give one move action to each of your zombies. You may then give one more
    action to half of the zombies on the table, rounding up.

- name: Shambling!
  aka: [Zombie Movement]
  group: Zombies
  text: >-
    When a zombie takes a move action, roll 1D6 and move it that many inches. It never gains the free attack
    for charging. Most zombies are also [[Slow]], as their profiles show.

- name: Shhh!
  aka: [React to Movement]
  group: Zombies
  text: |-
    When a living model spends an action within [[=zombie-notice]] of one of your zombies, roll 1D6. On 1–3, it may shuffle that many inches towards the model. On 4–6, it notices nothing.
    A hero may sneak by passing an Agi test. Each inch that it moves then counts as two, and zombies do not roll to react.

- name: Brains!
  aka: [Reaction to Sound]
  group: Zombies
  text: >-
    Whenever a hero shoots, put a [[Sound]] token on one of your zombies. Its next move is towards the shooter
    and is at least [[=zombie-lurch]], whatever you roll. Then discard the token.

- name: Gotta Get 'Em in the Head
  group: Zombies
  text: |-
    When a zombie drops to 0 Hits, its attacker rolls 1D6. On 5+, it is a head shot: remove the zombie. Otherwise, lay it [[Prone]].
    In each later turn, you may roll 1D6 for each of your prone zombies. On a 6, it stands up with 1 Hit and takes its turn as usual.

- name: Horde
  aka: [Hordes]
  group: Zombies
  text: >-
    A horde is a mob of figures on one base, played as one model. It has +1 Str for each Hit that it has left
    beyond the first, so 3 Hits give +2 Str. Its profile includes the full bonus: for each Hit that it loses,
    give it a [[Wound]] token and take 1 from its Str and from the Str of its attacks.
  reminder: For each Hit that this model has lost, it and its attacks have -1 Str.

- name: Ammo Conservation
  group: Last Stands
  icon: jammed
  text: >-
    Agree before the game whether to use this rule. When you roll an unmodified 1 to hit with a firearm, it is
    [[Jammed]]. It cannot fire until its bearer spends a special action to clear and reload it.
  flavour: Six shots, seven zombies.

- name: Barricades
  group: Last Stands
  icon: barricade
  text: |-
    While your model is in base contact with a door or window and has building material, it may spend a special action to put a [[token:Barricade]] token there. A door takes up to three tokens, and a window up to two. Each token has 1 Hit.
    Any model in base contact with a barricade may attack it.
    - **From inside:** each attack removes one token, with no roll.
    - **From outside:** work out the damage against Def 3 and take it straight off the barricade’s Hits, skipping the [[Damage Table]]. Remove each token that drops to 0 Hits.
    Once the last token is gone, models use the opening as on page 38 of the 7TV rulebook.
  flavour: It was a hideous sideboard anyway.

- name: Darkness
  aka: [Effects of Darkness]
  group: Stab in the Dark
  icon: moon
  text: |-
    When you play in the dark:
    - **Sight.** Lay a ruler from your model to its target, and place the template of each light nearby. If more than [[=dark-sight]] of the line is unlit, there is no line of sight. Weapon ranges are unchanged.
    - **Fear.** Models have -1 on each [[fear test]], unless a light cancels the penalty.
    Light comes from [[Stationary Light Sources]] and [[Mobile Light Sources]].
    *Example: a zombie stands 9" from your hero, too far to see. But a street lamp lights 4" of the line between them. Only 5" is unlit, so she may shoot.*
  reminder: Line of sight ends after [[=dark-sight]] of unlit ground. Away from a light, fear tests are at -1.

- name: Stationary Light Sources
  group: Stab in the Dark
  icon: light
  text: >-
    Mark each fixed light with a [[Light]] token or a suitable model. It lights everything within
    [[=light-reach]]: centre the [[Stationary Light]] template on it. Models within [[=light-glow]] of it ignore
    the fear penalty for [[Darkness]].

- name: Mobile Light Sources
  group: Stab in the Dark
  icon: flashlight
  text: |-
    A model that carries a light ignores the fear penalty for [[Darkness]], and casts a template that counts as lit for line of sight.
    - A [[Torch]] lights everything within [[=torch-reach]] of its bearer: use the [[Torch Light]].
    - A flashlight shines [[=beam-length]] straight ahead, and does nothing for allies beside or behind its bearer: use the [[Flashlight Beam]], or the [[Flashlight Cone]] if you all prefer it.
  mentions: [Flashlight Cone]
