- name: Critters and Their Keepers
  group: Setting Up
  standalone: true
  text: |-
    One miniature stands for one figure. A **critter** is a monster. A **controller** does the thinking for critters that can’t. A **minion** is any other member of the gang, and is usually human.
    One of you is the referee. The others each run a figure or more, best set at [[Shootist]] level. The referee runs the critters unless you agree otherwise; players enjoy them too, so long as both sides have the numbers for a fight. Players may also run controllers and minions.
    Critters are built, raised and woken off the table, before the game begins.

# Casts settle what a referee would otherwise choose. So this rule, and the tables that cover every
# kind of critter, come with casts only if a scenario calls for the rule above.
- name: Picking Forces
  group: Setting Up
  only_with: [Critters and Their Keepers]
  text: >-
    If you have no casts, pick each player’s figure from the [[Gunfighter]], [[Fiddler]],
    [[Sawbones]] and [[Preacher]], and buy its gear. A master vampire’s followers may be a
    [[Vampire Bride]], a [[Vampire Minion]] or [[Vampire's Servant|servants]].

- name: Reading a Profile
  group: Setting Up
  setup: Take your cards and gear, and choose guns.
  text: |-
    - **Move:** dice for inches; two sets are a walk and a run. *Normal* is as in the rulebook.
    - **Level:** for shooting and fighting. With a dash, it never shoots.
    - **Lives:** the Dead results that kill it, unless healed.
    - **Number:** how many usually turn up.
    - **Att, Def:** melee dice in attack and defence. For a dash, see the rulebook, which also arms a figure with Any Gun or no attacks.

- name: The Fate Deck
  aka: [Fate Deck]
  group: Setting Up
  setup: Label the Action Cards from the rulebook. Shuffle them with the Joker and the Fate Cards of all on the table.
  text: |-
    Shuffle together a [[Fate Card]] for each figure or group, the [[Joker]], and an [[Action Card]] for each of the rulebook’s [[Extra Action Cards]], which vampires can use too. Turn them over one at a time: whoever is named acts. Ordinary playing cards will also serve.

- name: The Nervous Citizenry
  group: Frontier Nerves
  phase: Move
  reminder: "A critter within [[=nerve-range]] forces a Nerve Check: once for each kind on a player’s figure, every time on others."
  text: |-
    When a player’s figure first meets each kind of critter, it takes a [[Nerve Check]]: at its own level for the first kind, and one level higher for the rest.
    Whenever a critter comes within [[=nerve-range]] (the [[Nerve Ruler]]) of a figure that no player runs, that figure checks as a [[Citizen]].

- name: Hue and Cry
  group: Frontier Nerves
  phase: End of the turn
  reminder: Take a Corpse for each of the critters’ victims. As a guide, the eleventh raises the posse.
  text: >-
    The referee decides when [[The Angry Posse]] forms. As a guide, take a [[Corpse]] token for each
    of the critters’ victims, and raise it when there are more than 10. It has a [[Sheriff]] and
    8 to 10 (7 + D3) [[Posse Member|Posse Members]].

- name: The Angry Posse
  aka: [Angry Posse]
  group: Frontier Nerves
  phase: End of the turn
  reminder: Move as a group. Replace each dead member on a D6 roll of 5-6. Lose over half in two turns and the posse breaks.
  text: |-
    Raised by [[Hue and Cry]], the posse and its Sheriff act on the Posse Member card, always by [[Group Movement]]. They hunt the critters, and then burn their lairs as the referee sees fit.
    When a member is killed, roll a D6. On a 5 or 6, another takes their place.
    If the posse loses over half its number within two turns, its members run for the nearest cover. The Sheriff fights on to the death on his own card, run by the referee.

- name: Wounding a Critter
  group: Fighting Critters
  setup: Name a record for each.
  needs: [Wound Record]
  text: |-
    When you hit a critter (its card says so), roll for the wound as usual. If the critter’s rules let it take effect, tick it on a [[Wound Record]].
    A **limb breaker** is a hit that breaks an arm or a leg.

- name: Monstrous Melee
  group: Fighting Critters
  phase: Other actions
  text: Roll the attack’s Att or Def dice as usual. If a table bears its name, throw for effect there. Mark anyone knocked out as [[Out Cold]].

- name: Torches
  group: Fighting Critters
  phase: Other actions
  text: Spend an action to take a [[Lit Torch]]. With later actions, you may fight with it.

- name: Resurrection
  group: Fighting Critters
  phase: [Wounds, End of the turn]
  setup: Keep the Resurrection Cards out of the deck, five to a name.
  reminder: Ignore Flesh Wounds. Dead knocks you down; heal it next turn or die. At turn’s end, add a card per Serious Wound, two per Dead.
  text: |-
    Ignore grazes and Flesh Wounds. When knocked down, spend your next action getting up.
    At the end of the turn, shuffle one of your five [[Resurrection Card|Resurrection Cards]] into the deck for each new Serious Wound, and two for each new Dead result. Wounds from what you are vulnerable to earn none.
    As they are drawn, erase Serious Wounds first, one a card, and then Dead results, one for every two. The first of such a pair is also an extra action card. If a Dead result is still there at the Joker after that shuffle, you die: take your cards out.

- name: Wooden Shot
  group: Special Ammunition
  only_with: [Ironwood Bullets]
  text: >-
    Fire crossbow bolts and hardwood bullets only at short or point-blank range. The bullets need a
    musket, and [[Musket Reloading]] applies.
