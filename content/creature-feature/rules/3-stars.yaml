- name: I Know Thy Weakness
  group: Star Qualities
  text: |-
    During set-up in any scenario, the villain player places these tokens, each at least [[=item-clearance]] from where any villain starts.
    - **For each villain with a [[Vulnerability]],** the matching item: [[Silver Bullets]], [[Thermite Rounds]], a [[Holy Relic]] or a [[Cryo Can]].
    - **If the villains have a [[Monster of the Week]],** one [[Hidden Weapon]] for each [[Monster Hunter]] in your cast. They name the monster that each was made to destroy.
    A hero in base contact with a token may take it as a free action, and gains the gadget that it stands for.
  reminder: At set-up, the villains place an item for each vulnerable villain, and a weapon per hunter against their Monster of the Week, [[=item-clearance]] or more from them.
  mentions: [Vulnerability, Monster of the Week, Monster Hunter]
  setup: >-
    The villain player places an item for each vulnerable villain and, against a Monster of the Week, a weapon for
    each hunter, naming the monster that it is for. Keep each at least [[=item-clearance]] from where any villain starts.
  needs: [Silver Bullets, Thermite Rounds, Holy Relic, Cryo Can, Hidden Weapon]

- name: "...or is it?"
  group: Star Qualities
  text: |-
    When this model is killed, remove it. As each of your later turns starts, you may roll 1D6. On 5+, it comes back in your starting area with 1 Hit and a [[Return]] token, up to three times in an episode. If a [[Weapon of the Week]] kills it, it stays dead.
  reminder: Once killed, roll 1D6 each turn. On 5+, return in your starting area with 1 Hit, up to three times. A kill by a Weapon of the Week is final.
  needs: {Return: 3}
  mentions: [Weapon of the Week]
  phase: Start of your turn

- name: Entourage
  group: Unique Abilities
  text: >-
    This model arrives with either two attack dogs, from page 84 of the 7TV rulebook, or three bat swarms, from the 7TV
    Summer Special.
  setup: >-
    Set up two attack dogs, from page 84 of the 7TV rulebook, with their master; or three bat swarms, from the
    Summer Special.

- name: Are You My Mommy?
  group: Unique Abilities
  text: |-
    Spend a special action to place an [[Egg]] token directly behind this model’s base. An egg has Def 4 and 2 Hits; remove it at 0 Hits.
    At the start of your turn, you may roll 1D6 for each egg on the table. On 5+, replace it with a [[Little Gila]], which may move in that turn.
  reminder: >-
    Spend a special action to lay an [[Egg]] (Def 4, 2 Hits) behind her. As your turn starts, each hatches a
    [[Little Gila]] on 5+.
  phase: [Start of your turn, Action phase]

- name: McGuffin Snacks
  group: Show Effects
  icon: snack
  text: >-
    [[The Jock]], [[The Brain]] and [[The Bombshell]] each start with a [[Snack]]. When [[Not Quite an Attack Dog]] or
    [[The Questionably Hungry Youth]] fails a [[fear test]], you may discard a snack carried within [[=snack-range]] of
    him to re-roll it.
  reminder: When the dog or the youth fails a fear test, discard a snack carried within [[=snack-range]] of him to re-roll it.
  mentions: [The Brain, The Bombshell, The Jock, Not Quite an Attack Dog, The Questionably Hungry Youth]
  phase: At any time
  setup: Give one [[Snack]] each to The Jock, The Brain and The Bombshell.

- name: Who Turned Off the Lights
  group: Show Effects
  icon: moon
  text: Before the game, the villain player chooses whether to play the scenario in [[Darkness]].
  setup: Unless it is dark already, the villain player may choose [[Darkness]]. If so, agree where any fixed lights go.
