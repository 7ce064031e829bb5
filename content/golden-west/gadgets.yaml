- name: Wooden Stakes
  cost: 5
  icon: stake
  text: A bundle of six. In melee with a vampire, aim for the heart with the [[Stake Attack]].
  attacks: [{name: Stake, range: melee, att: 5, def: 0}]
  flavour: Sold as tent pegs, no questions asked.

- name: Wooden Club
  cost: 0
  icon: west-club
  text: >-
    Free, if there is scrap about to make one from. Fight with it as a base-game club. It deals
    lasting wounds to a critter with [[Wooden Object Vulnerability]], but can’t kill one.
  mentions: [Wooden Object Vulnerability]
  flavour: Until lately, a quarter of a table.

- name: Silver Bullets
  cost: 5
  icon: silver-bullet
  text: >-
    One reload: enough to fill your gun once. Fire them just as you would lead. They deal lasting
    wounds to a critter with [[Silver Object Vulnerability]].
  mentions: [Silver Object Vulnerability]
  flavour: Every miss is a day’s wages.

- name: Musket
  cost: 0
  icon: west-musket
  text: >-
    The base game’s musket, and the only gun that takes [[Ironwood Bullets]]. [[Musket Reloading]]
    applies. It counts as a gun, not as gear.
  mentions: [Ironwood Bullets]
  flavour: Grandpa swore by it, and more often at it.

- name: Ironwood Bullets
  aka: [Ebony Bullets, Hardwood Bullets]
  cost: 3
  icon: west-wooden-bullet
  needs: [Musket]
  text: >-
    One reload of ironwood or ebony [[Wooden Shot]], for a musket only. Fire it at short or
    point-blank range. It deals lasting wounds to a critter with [[Wooden Object Vulnerability]].
  mentions: [Wooden Object Vulnerability]
  flavour: Whittled with malice aforethought.

- name: Holy Water Flask
  cost: 3
  icon: holy-water
  copies: 4
  text: >-
    In melee, throw it with the [[Holy Water Attack]]. It harms only a critter with
    [[Holy Water Aversion]]. Free if you can get to a church, before the fight or during it.
  attacks: [{name: Holy Water, range: melee, att: 2, def: 0}]
  mentions: [Holy Water Aversion]
  flavour: The only water in town that anyone respects.

- name: Holy Symbol
  cost: 7
  icon: holy-symbol
  text: >-
    Spend an action to brandish it at a critter with [[Holy Object Phobia]] within [[=threat-reach]].
    The critter rolls a D6 and retreats that many inches, unless it rolls a 1. In melee, use the
    [[Holy Symbol Attack]].
  attacks: [{name: Holy Symbol, range: melee, att: 3, def: 0}]
  needs: [Threat Circle]
  mentions: [Holy Object Phobia]
  flavour: Faith not included.

- name: Hosts and Sewing Kit
  cost: 5
  icon: west-sewing-kit
  text: >-
    Fill the mouth of a helpless [[Zombie]] next to you with consecrated hosts, and stitch it shut.
    It is destroyed. Free if you can get
    to a church, before the fight or during it.
  mentions: [Zombie]
  flavour: Mind your fingers.

- name: Steel Mirror
  cost: 5
  icon: mirror
  text: While you watch a vampire in this mirror, it can’t [[Mesmerize]] you.
  mentions: [Mesmerize]
  flavour: If you can see nobody, he is right behind you.

- name: Banjo or Guitar
  cost: 35
  icon: west-banjo
  text: >-
    Spend an action to ready it. Then, if you have [[Fiddlin'/Pickin']], spend an action to roll on
    [[Charm-the-Critter]] against a critter with [[Music Fascination]] within [[=music-range]].
  mentions: [Music Fascination, Fiddlin'/Pickin', Charm-the-Critter]
  flavour: At last, an audience that can’t run away.

- name: Fiddle
  extends: Banjo or Guitar
  cost: 50
  icon: west-fiddle
  flavour: Won at a crossroads. The loser took it badly.

- name: Silver Strings
  cost: 25
  icon: west-strings
  text: Add these to a banjo, guitar or fiddle, on top of its price. It can now charm werewolves. One that is danced out falls unconscious, and is human again next turn.
  flavour: They howl along in tune.

- name: Silver-Plated Sword
  cost: 100
  icon: west-sabre
  text: >-
    Fight with it as a base-game sword. It deals lasting wounds to a critter with
    [[Silver Object Vulnerability]], and can threaten one with [[Silver Object Phobia]] within
    [[=threat-reach]].
  mentions: [Silver Object Vulnerability, Silver Object Phobia]
  flavour: Presented to a colonel for staying well back.

- name: Silver-Headed Walking Stick
  cost: 25
  icon: west-cane
  text: >-
    Fight with it as a base-game club. It deals lasting wounds to a critter with
    [[Silver Object Vulnerability]], and can threaten one with [[Silver Object Phobia]] within
    [[=threat-reach]].
  mentions: [Silver Object Vulnerability, Silver Object Phobia]
  flavour: Whatever you do, don’t throw it.
