- name: Horns
  group: Traits
  text: >-
    When this model charges successfully, it may use a basic melee attack, Horned Charge, at Str + 3: the usual +1
    for charging, and +2 for the horns. It hits like any new attack of its archetype.
  reminder: After a successful charge, this model may attack with Horned Charge. Its Str includes the bonus for charging.
  grants: [{name: Horned Charge, range: melee}]
  phase: Shooting and fighting

- name: Razor Sharp Claws
  group: Traits
  text: >-
    This model gains a basic melee attack, Claws, at Str + 1, with the Hit number that its archetype gives a new
    attack.
  reminder: This model has a Claws attack at Str + 1.
  grants: [{name: Claws, range: melee}]

- name: Sharp Teeth
  group: Traits
  text: This model gains a basic melee attack, Bite, at Str + 2. It hits on 5+ unless the profile says otherwise.
  reminder: This model has a Bite attack at Str + 2.
  grants: [{name: Bite, range: melee, hit: 5+}]

- name: Tentacle Crush
  group: Traits
  text: >-
    Each turn, roll 1D6 to see how many Tentacle Crush attacks this model makes. They are melee attacks at Str 4,
    and hit on 5+ unless the profile says otherwise.
  reminder: Each turn, roll 1D6 for the number of Tentacle Crush attacks.
  grants: [{name: Tentacle Crush, range: melee, hit: 5+, str: 4, notes: 1D6 attacks}]
  phase: Shooting and fighting

- name: Alternate Form
  group: Unexplained
  text: |-
    This model has a [[Human Form]], with its own miniature and profile, and may start the game in it. Spend a special action to change form either way.
    In human form, it loses its basic special effects. Damage carries over between forms, and it cannot change if that would leave it with no Hits.
    When you build the character, you may give any of its adds and special effects to the human form instead.
  reminder: Spend a special action to change to or from [[Human Form]]. Damage carries over. This model may start in either form.
  phase: Action phase
  setup: Choose the form in which each model with this effect starts.
  needs: {Human Form: 1}

- name: Amorphous
  group: Unexplained
  text: >-
    This model has one [[Amorphous Base]] for each Hit, all touching. For each Hit lost, the attacker removes any one
    base. If that splits it, it must spend its movement to join up.
  reminder: Use one base per Hit, all touching. The attacker removes a base for each Hit lost. If split, move to join up.
  phase: [Action phase, Shooting and fighting]
  setup: Count out one [[Amorphous Base]] for each Hit. Set them down touching when the model enters play.

- name: Organic Consumption
  group: Unexplained
  text: >-
    Mark each fallen enemy with a [[Corpse]]. In base contact with one, this model may spend an attack to eat it, and
    gains 1 Hit and one base. Beyond its starting size, use [[Growth]] tokens.
  reminder: In base contact with a fallen enemy, spend an attack to eat it. Gain 1 Hit and one base.
  phase: Shooting and fighting

- name: Pyrokinesis
  group: Unexplained
  text: >-
    Spend a special action to place one [[Fire]] token within [[=pyrokinesis-range]] of this model. It may instead
    turn the flames on a single model in that range, as an attack that hits on 4+ at Str 3.
  reminder: Spend a special action to place a [[Fire]] token within [[=pyrokinesis-range]], or attack one model in that range at Str 3.
  grants: [{name: Pyrokinesis, range: "[[=pyrokinesis-range]]", hit: 4+, str: 3}]
  phase: Action phase

- name: Zombie Infection
  group: Unexplained
  text: >-
    This model is a zombie. It follows [[Relentless!]] when it activates, [[Shambling!]] when it moves, [[Shhh!]]
    and [[Brains!]] when the living draw its attention, and [[Gotta Get 'Em in the Head]] when it falls.
  reminder: >-
    Each zombie gets a move, then half get another action.
    Moves 1D6" (1D6+3" if fast), with no free charge attack. Reacts to gunfire, and to actions within [[=zombie-notice]]. At 0 Hits,
    removed on 5+; otherwise prone, rising on a 6.

- name: Brain Dead
  group: Disadvantages
  text: In a [[Ratings War]], you cannot spend PP to develop this model.

- name: Phobia (X)
  parameter: text
  group: Disadvantages
  text: >-
    The brackets name what this model dreads, such as Fire, Sunlight or Holy Symbols. When it is attacked with that,
    or an enemy within [[=phobia-range]] brandishes it, it takes a [[fear test]]. If it fails, it retreats at once,
    which uses up one of its actions. A [[Torch]] counts as Fire, and a [[UV Flashlight]] as Sunlight.
  reminder: When attacked with X, or an enemy brandishes X within [[=phobia-range]], pass a fear test or spend an action to retreat at once.
  mentions: [Torch, UV Flashlight]
  phase: At any time

- name: Scaredy Cat
  group: Disadvantages
  text: This model has -2 on each [[fear test]].
  phase: At any time

- name: Vulnerability (X to Y)
  parameter: {X: number, Y: [Silver, Fire, Holy Symbols, Cold]}
  group: Disadvantages
  text: >-
    Attacks that use Y gain +X Str against this model, and ignore [[Invulnerable]]. Y is Silver, Fire, Holy Symbols or
    Cold; X is 3 for each time that you take it.
  reminder: Attacks that use Y gain +X Str against this model, and ignore Invulnerable.
  mentions: [Invulnerable]
  phase: Shooting and fighting
