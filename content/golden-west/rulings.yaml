- name: When a turn ends
  about: [The Fate Deck, Joker]
  unclear: >-
    Many effects last for turns, but the text never says when a turn ends. Its exception to one Fate
    Card a figure breaks off unfinished.
  ruling: >-
    A turn ends when the Joker is drawn, and an effect counts its turns from the next one. The
    exception is a group, which shares a card.
  reminder: The Joker ends a turn. Effects count their turns from the next one.

- name: Controllers without a level
  about: [Mad Doctor, Evil High Priest, Hexslinger, Ygor]
  unclear: The Mad Doctor, Evil High Priest, Hexslinger and Ygor have no level, and few rules or none.
  ruling: >-
    Each of the four is a Gunman, or a Shootist when a player runs it. Every controller has Bossman,
    and the Hexslinger is a Magus. Arm them from the base game.
  reminder: A Shootist if a player runs it. Arm it from the rulebook.
  print_on: card

- name: Raising the posse
  about: [Hue and Cry]
  unclear: The posse has 8 to 10 members, but no roll for its size.
  ruling: Unless a scenario gives a number, the posse has 7 + D3 members.
  print_on: booklet

- name: Breaking the posse
  about: [The Angry Posse, Posse Member]
  unclear: >-
    The posse has no Fate Card, its replacements may or may not offset its losses, and the rules for
    burning buildings are missing.
  ruling: >-
    The posse shares one card. Count every loss, replaced or not. The referee decides how buildings
    burn.
  reminder: The posse counts every loss, replaced or not.
  print_on: card

- name: Getting used to it
  about: [The Nervous Citizenry]
  unclear: >-
    A figure checks its nerve once for each kind of critter, yet later meetings earn a bonus, and no
    level lies above Legend. A meeting has no range, and a critter’s own gang is not excused.
  ruling: >-
    A figure meets a critter at [[=nerve-range]], and checks once for each kind. Every check after
    the first is one level higher, up to Legend. The critters’ own side never makes these checks.
  reminder: Figures meet at [[=nerve-range]]. The critters’ side is exempt. Legend is the top level.

- name: Names for wounds
  about: [Wounding a Critter, Monster Damage]
  unclear: >-
    The text speaks of Terrible, Lethal, Instant Death and Decapitated results, which the damage
    table lacks. A crawl can come to less than nothing.
  ruling: >-
    Terrible counts as Serious; Lethal, Instant Death and Decapitated count as Dead. Wounds that
    compound simply add up. A crawl is never less than 0".
  reminder: A Terrible Wound counts as Serious, and any killing result as Dead.

- name: Where a blow lands
  about: [Wounding a Critter]
  unclear: What a wound does to a critter depends on its place, but the melee tables give none.
  ruling: For a wound with no place, roll one on the Fire Table.

- name: The faces of the melee die
  about: [Monstrous Melee]
  unclear: >-
    Our copy of the melee chart keeps the order of each attack’s results, but not the rolls that
    give them.
  ruling: >-
    The rolls on the melee tables are our reconstruction: 1-2, 3-4 and 5-6 for three results; 1-2,
    3-4, 5 and 6 for four. The knock-out exception also covers CHOKE!, whose footnote points astray.
  reminder: The rolls on those tables are ours.

- name: Which wounds resurrect
  about: [Resurrection, Monster Damage]
  unclear: >-
    The damage table lets only wood or silver wound, and has those wounds heal, except a vampire’s
    Dead result. The prose says the reverse, has Flesh Wounds noted down, and gives cards both for
    any lethal wound and for a Dead result to the belly alone. Neither says what a wound does while
    it waits to heal.
  ruling: >-
    Ordinary Serious Wounds and Dead results heal wherever they land, for vampires and werewolves
    alike. Those from wood or silver stay. Flesh Wounds have no effect, whatever deals them. Until it
    is erased, a Serious Wound has its usual effect; a Dead result that can heal knocks you down.
  reminder: While they wait to heal, Serious Wounds count as usual. A Dead result knocks you down.

- name: How many cards, and how soon
  about: [Resurrection, Resurrection Card]
  unclear: >-
    A figure is given 13 Resurrection Cards, a handful, or five at most. They join the deck as a turn
    ends, yet a lethal wound must heal within the turn. Nothing says when a card leaves the deck.
  ruling: >-
    A figure has five Resurrection Cards. Its deadline is the first Joker after they go in. Set each
    card aside for reuse once it is drawn; the rest stay in the deck.
  reminder: Set drawn cards aside for reuse; the rest stay in the deck.

- name: Killing a construct
  about: [Built to Last, Straw Man]
  unclear: >-
    A Straw Man takes two Dead results in one place and one in another. Constructs ignore Flesh
    Wounds, yet the table allows limb breakers. No die is named for losing a limb.
  ruling: >-
    A Straw Man has one Life. A construct’s Flesh Wound counts only if it breaks a limb. Roll a D6
    for the limb.
  reminder: Limb breakers count, and the die is a D6.

- name: Missing pieces
  about: [Rotting, Built to Last, Zombie, Flesh Construct, Mud Man, Straw Man]
  unclear: The limbs and heads of constructs and zombies fall off, with no stated effect.
  ruling: >-
    A critter that loses its head is destroyed. One that loses a leg is Crawling. A lost arm drops
    whatever it held.
  reminder: "No head: destroyed. No leg: Crawling. No arm: drop what it held."
  print_on: card

- name: What constructs fight with
  about: [Straw Man]
  unclear: >-
    A Straw Man uses only a blade, yet has dice for fists. It is unclear which constructs may use the
    clubbed pistol’s dice.
  ruling: >-
    A Straw Man punches only when disarmed. The clubbed pistol is for the Flesh Construct and Mud
    Man, and their controller picks the attack.
  reminder: Punches only when disarmed.
  print_on: card

- name: Left to themselves
  about: [Stupidity, Zombie Master, Hougoun, Mad Doctor, Evil High Priest, Hexslinger]
  unclear: >-
    An uncontrolled critter is variously Stoopid, repeats itself, or attacks what is nearest.
    Nothing covers a Hougoun who strays too far, or says how near a construct’s controller must be.
  ruling: >-
    An uncontrolled critter follows its own rules first; otherwise it repeats its last action. A
    zombie or construct more than [[=control-range]] from its controller is uncontrolled.
  reminder: Control ends beyond [[=control-range]].
  print_on: card

- name: Orders for the dead
  about: [Shambling Mob, Zombie Master, Hougoun]
  unclear: >-
    Zombies repeat last turn’s action, even on the first turn. They both obey orders and shoot at
    random, and a group that breaks up has no cards.
  ruling: >-
    Zombies start the game with an order, and an order comes before random shooting. A group that
    breaks up keeps its one card.
  reminder: Zombies put orders before shooting. A broken group keeps its card.
  print_on: card

- name: Reading the charm table
  about: [Charm-the-Critter, Critter Hoedown, Banjo or Guitar, Fiddle]
  unclear: >-
    The charm table’s first row starts at 1 on 2D6, and rows 9 and 10 share a sentence. Results 5 to
    10 have no duration, the dance has no die, and a hoedown has no result for 1 to 4. A tune may
    charm one zombie or its whole group.
  ruling: >-
    The charm table’s rows are 2-4 and 9-10. On 5 to 10 the critter loses its next action. A dance
    lasts D3 turns, as does a hoedown of 1 to 4. One roll covers all of a group that are in range.
  reminder: One charm roll covers all of a group in range. Its durations are ours.
  print_on: card

- name: Is a guitar good enough?
  about: [Banjo or Guitar]
  unclear: Charming calls for a banjo or fiddle, but the skill and the price list add the guitar.
  ruling: A banjo, a fiddle and a guitar can all charm.
  reminder: A guitar charms as well as a banjo.
  print_on: card

- name: Fury and silver
  about: [Threaten-a-Critter, Silver Object Phobia]
  unclear: >-
    A threatened critter’s fury adds 2D6 to melee, for no stated time. The summary has the fear of
    silver set off by flame.
  ruling: >-
    Fury adds two dice to the critter’s next melee attack. The fear of silver is set off by silver,
    at the same reach as flame.
  reminder: Fury lasts for one attack.

- name: Fighting with fire
  about: [Torches]
  unclear: One line seems to bar a torch from melee, and the next allows it, without dice or a price.
  ruling: >-
    Torches are free. You may threaten with one without fighting, or fight with it as a base-game
    club.
  reminder: Torches are free, and fight as clubs.

- name: Three sources of fire
  about: [Flame Vulnerability]
  unclear: >-
    A vampire needs three sources of fire to kindle, but a source is not defined. A burning critter’s
    +1 can take a throw past the end of a table.
  ruling: Each successful kindling roll is one source of fire. A throw for effect of 7 counts as 6.
  reminder: Each kindling roll counts once. A throw of 7 is a 6.

- name: Stopping a mummy
  about: [The Old Rite, Implacable, Aztec Mummy]
  unclear: >-
    One passage lets only head and leg hits stop a mummy, another any broken limb. Its attacks are
    listed twice, differently, and its punch has no dice.
  ruling: >-
    Head wounds and all limb breakers count against a mummy, and a lost arm ends its rite. It may use
    any attack from either list, and punches as in the base game.
  reminder: A broken arm counts, and ends the rite.
  print_on: card

- name: A vampire's claws
  about: [Vampire, REND!]
  unclear: >-
    A vampire rends with 2 dice and defends with 1, where the melee chart gives 3 and 2. Its list of
    skills omits Strength.
  ruling: Vampires rend with their own 2 and 1, and add two dice for Strength.
  print_on: booklet

- name: How the bite kills
  about: [Vampire Bite, Vampirism]
  unclear: >-
    A vampire’s bite is said to kill at once, to kill after three turns, and to wound as on its table.
  ruling: >-
    Roll on the Vampire Bite table. A Dead result starts the three turns. The rumoured cure of hot
    coal and holy water has no rules, and does not work.
  reminder: Only Dead starts the three turns, and there is no cure.

- name: Lesser vampires
  about: [Vampire Bride, Vampire Minion]
  unclear: Lesser vampires are described only by level and by whether they can Mesmerize.
  ruling: In all else, a Vampire Bride or Minion has its master’s rules and attacks.
  print_on: booklet

- name: A bride's allure
  about: [Alluring, Vampire Bride]
  unclear: A Vampire Bride has a bonus to Mesmerize, with no value.
  ruling: A bride’s victim checks one level lower, down to Citizen.
  reminder: No victim checks below Citizen.
  print_on: card

- name: Who may be Terrifying
  about: [Vampire]
  unclear: A warning about the Terrifying skill may bar it to everyone, or to one side.
  ruling: In a campaign, only critters may be Terrifying.
  print_on: booklet

- name: The reach of a gaze
  about: [Mesmerize, Holy Object Phobia, Steel Mirror]
  unclear: Mesmerize has no range, and may or may not work through a mirror.
  ruling: Mesmerize needs line of sight within [[=mesmerize-range]], and a mirror always stops it.
  reminder: The gaze needs sight within [[=mesmerize-range]]. A mirror always stops it.
  print_on: card

- name: Showing the cross
  about: [Holy Symbol Attack, Holy Object Phobia, Holy Symbol]
  unclear: >-
    A holy symbol forces a retreat of 2 to 6 inches, on no named die, and is also a melee attack
    whose results have no stated effect.
  ruling: >-
    Brandishing a holy symbol is an action, at up to [[=threat-reach]]: one D6 gives both the save
    and the distance. In melee, use its table. A vampire that cowers loses its next action; one that
    runs away moves 3D6 inches from you.
  reminder: The symbol’s reach and its effects in melee are ours.
  print_on: card

- name: Whom holy water harms
  about: [Holy Water Attack, Holy Water Aversion, Holy Water Flask]
  unclear: >-
    A footnote limits holy water to vampires and werewolves, though zombies suffer from it and Wolf
    Warriors don’t. No result is a hit in the face, and zombies have no cards to end blindness. The
    damage table makes no exception for it, and a flask has no size.
  ruling: >-
    Holy water harms vampires, zombies and Lycanthropes, and a flask holds one throw. Read its wounds
    on Monster Damage like any others. A Serious Wound is to the head and blinds, and a zombie sees
    again after a turn. A blinded critter can’t shoot or Mesmerize.
  reminder: One throw a flask. Its wounds are ordinary ones; a Serious Wound is to the head.
  print_on: card

- name: Zombie odds and ends
  about: [Zombie, Rotting, Zombie Group Size]
  unclear: >-
    A zombie’s shooting penalty has no value, and its group size no die. Two lists disagree on which
    weapons knock pieces off it.
  ruling: >-
    Zombies shoot as Citizens with no further penalty. Roll a D6 for a group’s size. Swords, axes,
    clubs and shotguns all count for Rotting.
  print_on: booklet

- name: Sewing up a zombie
  about: [Hosts and Sewing Kit]
  unclear: The hosts and sewing kit have a price, but no procedure.
  ruling: Sewing takes one action, on a zombie that is charmed, crawling or knocked down.
  print_on: card

- name: When the wolf comes out
  about: [Stress Threshold, Wolf Warrior, Pack Leader, Lycanthrope]
  unclear: >-
    A werewolf’s stress is tested every turn or every other turn, and the even turns have no number.
    A Wolf Warrior can also change by meditating, which has no rules, and nor has changing back.
  ruling: >-
    A werewolf rolls on turns 1, 3, 5 and 7 of its stress, and must exceed the number. From turn 8
    the change is automatic. Meditation takes longer than a game. Once a wolf, you stay one unless a
    hoedown turns you back.
  reminder: Only a hoedown changes a wolf back.
  print_on: card

- name: Running with the pack
  about: [Werewolf, Wolf Warrior, Pack Leader, Lycanthrope, Lycanthropy]
  unclear: >-
    Werewolves have a move only as a pack. Its leader is a Chief in one place and a Shaman in another.
    The curse has no onset, and its victim no level. A wolf’s own card and the pack’s can both come up.
  ruling: >-
    A lone wolf also runs 3D6. The Chief and the Shaman are one figure. A bitten survivor keeps their
    level, and is a Lycanthrope from the next game. A wolf acts on only one of its two cards in a turn.
  reminder: Each turn, act on your card or the Pack Card, not both.
  print_on: card

- name: Silver and wood
  about: [Silver Object Vulnerability, Silver-Plated Sword]
  unclear: Only silver bullets and blunt silver are said to kill a werewolf, yet a silver sword is sold.
  ruling: Any silver weapon can kill a werewolf.
  print_on: card

- name: Clubbing a vampire
  about: [Wooden Object Vulnerability, Wooden Club]
  unclear: A club can’t kill a vampire, and nothing says what becomes of its Dead results.
  ruling: Against a vampire, a Dead result from blunt wood is a Serious Wound.
  reminder: Blunt wood’s Dead result is a Serious Wound to a vampire.
  print_on: card

- name: The price of wood
  about: [Musket, Ironwood Bullets]
  unclear: >-
    Wooden bullets are called very dear, yet cost less than silver. Muskets and crossbows have no price.
  ruling: >-
    The prices stand: the need for a musket keeps wooden bullets rare. A musket or crossbow costs
    nothing as gear: buy it with your other guns, at its base-game price.
  print_on: booklet

- name: Numbering the weaknesses
  about: [Weaknesses at a Glance]
  unclear: >-
    The numbers 5, 6 and 7 each stand for more than one weakness, and six weaknesses have two names.
  ruling: The weaknesses take their names and numbers from the article’s closing summary.
  print_on: booklet
