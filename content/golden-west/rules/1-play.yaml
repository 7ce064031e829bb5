- name: Critters and Their Keepers
  group: Setting Up
  standalone: true
  text: |-
    One miniature stands for one figure. A **critter** is a monster. A **controller** does the thinking for critters that can’t. A **minion** is any other member of the gang, and is usually human.
    One of you is the referee. The others each run a figure or more, best set at [[Shootist]] level. The referee runs the critters unless you agree otherwise; players enjoy them too, so long as both sides have the numbers for a fight. Players may also run controllers and minions.
    Critters are built, raised and woken off the table, before the game begins.

- name: Reading a Profile
  group: Setting Up
  text: |-
    - **Move:** the dice you roll for inches; where there are two, the first is a walk and the second a run. *Normal* is the base game’s move for the figure’s level.
    - **Level:** the level at which it shoots and fights. *Spirit* is [[Spirit Warrior]]; *Own* is the level it had as a mortal; a dash means that it has no level and never shoots.
    - **Lives:** how many Dead results must take effect to kill it.
    - **Number:** how many usually turn up.
    - **Att** and **Def:** its melee dice in attack and defence. Where you see a dash, use the base game’s rules for that weapon.

- name: The Fate Deck
  aka: [Fate Deck]
  group: Setting Up
  text: |-
    Shuffle together a [[Fate Card]] for each figure, or one for each group that acts as one. Add the [[Joker]] and, for the base game’s [[Extra Action Cards]], each [[Action Card]]. Turn the cards over one at a time and call each out: that figure or group acts. The Joker ends the turn.
    Controllers and minions have cards of their own. Some critters, notably vampires, can use action cards.
    Ordinary playing cards will also serve: assign one to each figure or group.

- name: The Nervous Citizenry
  group: Frontier Nerves
  text: |-
    When a player’s figure first meets each kind of critter (construct, mummy, vampire, zombie or werewolf), it takes a [[Nerve Check]], whatever its level. After its first such meeting, it takes these checks as if it were one level higher.
    Whenever a critter comes within [[=nerve-range]] of a figure that no player runs, that figure takes a Nerve Check as a [[Citizen]]. Measure with the [[Nerve Ruler]].
    A scenario may override this rule.

- name: The Angry Posse
  aka: [Angry Posse]
  group: Frontier Nerves
  reminder: Move as a group. Replace each dead member on a D6 roll of 5-6. Lose over half in two turns and the posse breaks.
  text: |-
    The referee decides when a posse forms. As a guide, set aside a [[Corpse]] token for each of the critters’ victims, and raise the posse when there are more than 10.
    A [[Sheriff]] leads it, with 8 to 10 [[Posse Member|Posse Members]] who carry rifles and a shotgun or two. It always uses [[Group Movement]]. It hunts the critters first, and then burns their lairs.
    When a member is killed, roll a D6. On a 5 or 6, another figure takes their place.
    If the posse loses more than half its number within two turns, it breaks and its members run for the nearest cover. The Sheriff fights on alone to the death, run by the referee.

- name: Wounding a Critter
  group: Fighting Critters
  text: |-
    When you hit a critter, roll for the wound as usual, then see on [[Monster Damage]] whether it takes effect. Note those that do on a [[Wound Record]].
    A **limb breaker** is a hit that breaks an arm or a leg. When one breaks a mummy’s or a zombie’s leg, mark the critter [[Crawling]]. For the rest of the game it drags itself 1D6-2 inches a turn towards the nearest threat.

- name: Monstrous Melee
  group: Fighting Critters
  text: |-
    [[Melee Dice]] adds eight attacks to the base game’s fighting chart. Fight as usual with the dice shown. When you throw for effect, roll a D6 on the table that bears the attack’s name.
    Mark a figure that is knocked out as [[Out Cold]]. A mummy, zombie, vampire, [[Straw Man]] or [[Mud Man]] can’t be knocked out: it takes a Flesh Wound instead.
  mentions: [Straw Man, Mud Man]

- name: Torches
  group: Fighting Critters
  text: |-
    Spend an action to light a torch or firebrand, and take a [[Lit Torch]] token. You may then use it as a melee weapon, or to threaten a critter that has [[Flame Phobia]]. Lighting, threatening and fighting each take an action, and need not follow one another.
  mentions: [Flame Phobia]

- name: Resurrection
  group: Fighting Critters
  reminder: At turn’s end, shuffle in one Resurrection Card per Serious Wound, two per Dead result. Heal Dead before the Joker, or die.
  text: |-
    Ignore grazes. Flesh Wounds close by themselves between turns. When you are knocked down, spend your next action getting up.
    Note the place and severity of each other wound on a [[Wound Record]]. At the end of the turn, shuffle one [[Resurrection Card]] into the [[Fate Deck]] for each Serious Wound, and two for each Dead result, even one to the belly. You have five cards at most.
    As your cards are drawn, erase your Serious Wounds first, one for each card, and then your Dead results, one for every two. The first card of such a pair also counts as an extra action card.
    If the [[Joker]] comes before the second card of the pair, or anything else stops you erasing a Dead result that turn, you die.
    Wood deals lasting wounds to a vampire, and silver to a werewolf: those wounds earn no cards.

- name: Wooden Shot
  group: Special Ammunition
  text: |-
    Crossbow bolts and hardwood bullets wound a vampire as lead wounds the living. They are light, so you may fire them only at short or point-blank range.
    A hardwood bullet needs the wide bore of a musket, and [[Musket Reloading]] applies.
