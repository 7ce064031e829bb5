- name: Cryogen Canister
  icon: cryo-canister
  cost: 2
  attacks:
    - {name: Canister, range: thrown, hit: 4+, str: 2/4, rules: ["Blast ([[=blast-width]])", Scatter (1D6"), Thrown]}
  text: >-
    Throw it and place the [[template:Blast]] template. It strikes at **Str 4** against monsters with a
    [[Vulnerability]] to Cold, and at **Str 2** against other models.
  mentions: [Vulnerability]
  flavour: Serve chilled.
  for_each: [Vulnerability (X to Cold)]

- name: Holy Symbol
  icon: holy-symbol
  cost: 1
  text: >-
    Spend an action to hold it up for **one round**. Each monster within [[=phobia-range]] that has a [[Phobia]]
    of Holy Symbols must take a [[fear test]].
  mentions: [Phobia]
  flavour: Two candlesticks will do in a pinch.
  for_each: [Vulnerability (X to Holy Symbols)]

- name: Holy Water
  icon: holy-water
  cost: 1
  attacks:
    - {name: Vial, range: thrown, hit: 4+, str: 0/4, rules: ["Blast ([[=blast-width]])", Scatter (1D6"), Thrown]}
  text: >-
    Throw it and place the [[template:Blast]] template. It strikes at **Str 4** against monsters with a
    [[Vulnerability]] to Holy Symbols, and harms nobody else.
  mentions: [Vulnerability]
  flavour: Everyone else just gets cross.

- name: Neutron Detector
  icon: neutron-detector
  cost: 3
  text: >-
    In a haunted house, the bearer may roll on [[Random Haunting Experiences]] for an **adjacent room** without
    opening its door or going in. You learn what waits there, and need not face it yet.
  mentions: [Random Haunting Experiences]
  flavour: If the needle falls off, leave.

- name: Neutron Pack
  icon: neutron-pack
  cost: 6
  attacks:
    - {name: Neutron Pack, range: "[[=neutron-range]]", hit: 6+, str: 2/0, notes: Push-pull}
  text: |-
    Only Unexplained effects harm an [[Incorporeal]] model: each hit on one lets you move it **half of 1D6"** instead. Solid targets are hit at **Str 2**.
    On a 1 to hit, your opponent may place a [[Fire]] token within [[=neutron-range]] of the bearer, touching no model if possible.

- name: Neutron Trap
  icon: neutron-trap
  cost: 6
  text: >-
    Only Unexplained effects harm an [[Incorporeal]] model, but you can trap one. Set the [[Trap]] down (Def 5, 2 Hits),
    and spend a special action to arm it. One that then comes into base contact must pass an **Agi test** or be
    [[Captured]], unable to turn solid. The trap holds one model at a time, and ignores solid ones.
  needs: {Trap: 1}

- name: Silver Ammunition
  icon: silver-bullet
  cost: 2
  text: Load a bow, crossbow or firearm. Its shots gain **+3 Str** against monsters with a [[Vulnerability]] to Silver.
  mentions: [Vulnerability]
  flavour: Grandmother will not miss the spoons.
  for_each: [Vulnerability (X to Silver)]

- name: Smelling Salts
  icon: smelling-salts
  cost: 1
  text: Spend a special action to remove [[Confused]] from a friendly model in **base contact**.
  flavour: One sniff, and even the plot makes sense.

- name: Standard Flashlight
  icon: flashlight
  cost: 2
  text: >-
    In [[Darkness]], point the [[Flashlight Beam]] straight ahead of the bearer. It lights **[[=beam-length]]** for
    the bearer’s and allies’ line of sight. The bearer, and allies in the beam, ignore the fear penalty for the
    dark.
  mentions: [Darkness]
  flavour: Batteries last until the cellar.

- name: Thermite Ammunition
  icon: thermite
  cost: 2
  text: Load a bow, crossbow or firearm. Its shots gain **+3 Str** against monsters with a [[Vulnerability]] to Fire.
  mentions: [Vulnerability]
  flavour: Not to be stored in the warehouse.
  for_each: [Vulnerability (X to Fire)]

- name: Torch
  icon: torch
  cost: 2
  text: >-
    In [[Darkness]], centre the [[Torch Light]] on the bearer. It lights everything within **[[=torch-reach]]** for
    line of sight. The bearer, and other models within [[=torch-glow]], ignore the fear penalty for the dark. It
    counts as Fire for a [[Phobia]].
  mentions: [Darkness, Phobia]
  flavour: Pitchfork sold separately.

- name: UV Flashlight
  icon: uv-flashlight
  cost: 3
  text: |-
    Spend an action to shine it at an enemy within **[[=phobia-range]]**. Each monster in that range with a [[Phobia]] of Sunlight takes a [[fear test]] at once; there is no lasting effect.
    In [[Darkness]], it lights [[=beam-length]] straight ahead: use the [[UV Flashlight Beam]].
  mentions: [Phobia, Darkness]
  flavour: Dawn, on demand.

- name: Weapon of the Week
  icon: stake
  attacks:
    - {name: Weapon, range: melee, hit: 4+, str: user}
  text: |-
    *Not for sale: the villains place one for each [[Monster Hunter]].*
    It gains **+2 to hit** and **+3 Str** against the one [[Monster of the Week]] that it was made for. If it destroys that monster, the monster loses its star quality for the scenario.
  mentions: [Monster Hunter, Monster of the Week]
  for_each: [Monster Hunter]
