- name: When a turn ends
  about: [The Fate Deck, Joker]
  unclear: >-
    Many effects last for turns, but the text never says when one ends, and its exception to one
    card a figure breaks off unfinished.
  ruling: A turn ends when the Joker is drawn. The exception is a group, which shares a card.

- name: Controllers without a level
  about: [Mad Doctor, Evil High Priest, Hexslinger, Ygor]
  unclear: These figures have no level, and some have no rules at all.
  ruling: >-
    Each is a Gunman, or a Shootist when a player runs it. Every controller has Bossman, and the
    Hexslinger is a Magus. Arm them from the base game.

- name: Raising the posse
  about: [The Angry Posse]
  unclear: >-
    The posse has no roll for its size and no card. Replacements may or may not offset its losses,
    and the rules for burning buildings are missing.
  ruling: >-
    It has 7 + D3 members and one card. Count every loss, replaced or not. The referee decides how
    buildings burn.

- name: Getting used to it
  about: [The Nervous Citizenry]
  unclear: >-
    A figure checks once for each kind of critter, yet later meetings earn a bonus, and no level
    lies above Legend.
  ruling: >-
    Check once for each kind. Every check after the first is one level higher, up to Legend.

- name: Names for wounds
  about: [Wounding a Critter, Monster Damage]
  unclear: >-
    The text speaks of Terrible, Lethal, Instant Death and Decapitated results, which the damage
    table lacks. A crawl can come to less than nothing.
  ruling: >-
    Terrible counts as Serious, and the other three as Dead. Wounds that compound simply add up. A
    crawl is never less than 0".

- name: The faces of the melee die
  about: [Monstrous Melee]
  unclear: >-
    Our copy of the melee chart keeps the order of each attack’s results, but not the rolls that
    give them.
  ruling: >-
    The spreads printed here are our reconstruction: 1-2, 3-4 and 5-6 for three results; 1-2, 3-4, 5
    and 6 for four. The knock-out exception also covers CHOKE!, whose footnote points astray.

- name: Which wounds resurrect
  about: [Resurrection, Monster Damage]
  unclear: >-
    The damage table lets only wood or silver wound, and has those wounds heal, except a vampire’s
    Dead result. The prose says the reverse, has Flesh Wounds noted down, and gives cards both for
    any lethal wound and for a Dead result to the belly alone.
  ruling: >-
    Ordinary Serious Wounds and Dead results heal wherever they land, for vampires and werewolves
    alike. Those from wood or silver stay. Flesh Wounds have no effect, whatever deals them.

- name: How many cards, and how soon
  about: [Resurrection, Resurrection Card]
  unclear: >-
    A figure is given 13 cards, a handful, or five at most. They join the deck as a turn ends, yet a
    lethal wound must heal within the turn. Nothing says when a card leaves the deck.
  ruling: >-
    Five cards a figure. The deadline is the first Joker after the cards go in. Set each card aside
    once it is drawn; the rest stay in the deck.

- name: Killing a construct
  about: [Built to Last, Straw Man]
  unclear: >-
    A Straw Man takes two Dead results in one place and one in another. Constructs ignore Flesh
    Wounds, yet the table allows limb breakers. No die is named for losing a limb.
  ruling: >-
    A Straw Man has one Life. A Flesh Wound counts only if it breaks a limb. Roll a D6 for the limb.

- name: Missing pieces
  about: [Built to Last, Rotting]
  unclear: Limbs and heads fall off, with no stated effect.
  ruling: >-
    A critter that loses its head is destroyed. One that loses a leg is Crawling. A lost arm drops
    whatever it held.

- name: What constructs fight with
  about: [Construct, Straw Man]
  unclear: >-
    A Straw Man uses only a blade, yet has dice for fists. It is unclear whose the clubbed pistol’s
    dice are.
  ruling: >-
    A Straw Man punches only when disarmed. The clubbed pistol is for the other two, and their
    controller picks the attack.

- name: Left to themselves
  about: [Stupidity, Zombie Master]
  unclear: >-
    An uncontrolled critter is variously Stoopid, repeats itself, or attacks what is nearest.
    Nothing covers a Hougoun who strays too far.
  ruling: >-
    The critter’s own rules come first; otherwise it repeats its last action. Zombies more than
    [[=control-range]] from their Hougoun are uncontrolled. A group that breaks up keeps its one
    card.

- name: Reading the charm table
  about: [Charm-the-Critter, Critter Hoedown]
  unclear: >-
    The first row starts at 1 on 2D6, and rows 9 and 10 share a sentence. Results 5 to 10 have no
    duration, the dance has no die, and a hoedown has no result for 1 to 4.
  ruling: >-
    The rows are 2-4 and 9-10. On 5 to 10 the critter loses its next action. A dance lasts D3 turns,
    as does a hoedown of 1 to 4.

- name: Is a guitar good enough?
  about: [Music Fascination]
  unclear: Charming calls for a banjo or fiddle, but the skill and the price list add the guitar.
  ruling: All three work.

- name: Fury and silver
  about: [Threaten-a-Critter, Silver Object Phobia]
  unclear: >-
    Fury adds 2D6 to melee, for no stated time. The summary has the fear of silver set off by flame.
  ruling: >-
    Add two dice to the critter’s next melee attack. The fear of silver is set off by silver, at the
    same reach as flame.

- name: Fighting with fire
  about: [Torches, Flame Vulnerability]
  unclear: >-
    One line seems to bar a torch from melee, and the next allows it, without dice. A burning
    critter’s +1 can take a throw past the end of a table.
  ruling: >-
    You may threaten without fighting, or fight with the torch as a base-game club. A throw of 7
    counts as 6.

- name: Three sources of fire
  about: [Flame Vulnerability, Torches]
  unclear: >-
    A vampire needs three sources of fire to kindle, but a source is not defined. Torches, muskets
    and crossbows have no price.
  ruling: >-
    Each successful kindling roll is one source. Torches are free; buy the weapons at base-game
    prices.

- name: Stopping a mummy
  about: [Implacable, The Old Rite]
  unclear: >-
    One passage lets only head and leg hits count, another any broken limb. Its attacks are listed
    twice, differently, and its punch has no dice.
  ruling: >-
    Head wounds and all limb breakers count, and a lost arm ends the rite. It may use any attack
    from either list, and punches as in the base game.

- name: A vampire's claws
  about: [Vampire, REND!]
  unclear: >-
    A vampire rends with 2 dice and defends with 1, where the melee chart gives 3 and 2. Its list of
    skills omits Strength.
  ruling: Vampires keep their own 2 and 1, and add two dice for Strength.

- name: How the bite kills
  about: [Vampirism, Vampire Bite]
  unclear: >-
    The bite is said to kill at once, to kill after three turns, and to wound as on its table.
  ruling: >-
    Roll on the table. A Dead result starts the three turns. The rumoured cure of hot coal and holy
    water has no rules, and does not work.

- name: Lesser vampires
  about: [Vampire Bride, Vampire Minion, Alluring]
  unclear: >-
    Lesser vampires are described only by level and by whether they can Mesmerize. The bride’s bonus
    has no value.
  ruling: >-
    In all else they are as their master. A bride’s victim checks one level lower, down to Citizen.

- name: Who may be Terrifying
  about: [Vampire]
  unclear: A warning about this skill may bar it to everyone, or to one side.
  ruling: In a campaign, only critters may have it.

- name: The reach of a gaze
  about: [Mesmerize, Holy Object Phobia]
  unclear: Mesmerize has no range, and may or may not work through a mirror.
  ruling: It needs line of sight within [[=mesmerize-range]], and a mirror always stops it.

- name: Showing the cross
  about: [Holy Object Phobia, Holy Symbol Attack]
  unclear: >-
    A holy symbol forces a retreat of 2 to 6 inches, on no named die, and is also a melee attack
    whose results have no stated effect.
  ruling: >-
    Brandishing it is an action, at up to [[=threat-reach]]: one D6 gives both the save and the
    distance. In melee, use the table. A vampire that cowers loses its next action; one that runs
    away moves 3D6 inches from you.

- name: Whom holy water harms
  about: [Holy Water Aversion]
  unclear: >-
    A footnote limits it to vampires and werewolves, though zombies suffer from it and Wolf Warriors
    don’t. No result is a hit in the face, and zombies have no cards to end blindness. The damage
    table makes no exception for it.
  ruling: >-
    It harms vampires, zombies and Lycanthropes. Read its wounds on Monster Damage like any others.
    A Serious Wound is to the head and blinds, and a zombie sees again after a turn. A blinded
    critter can’t shoot or Mesmerize.

- name: Zombie odds and ends
  about: [Zombie, Rotting, Hosts and Sewing Kit]
  unclear: >-
    The shooting penalty has no value, group size has no die, and the sewing kit no procedure. Two
    lists disagree on which weapons knock pieces off.
  ruling: >-
    Zombies shoot as Citizens with no further penalty. Roll a D6 for size. Sewing takes one action
    on a zombie that is charmed, crawling or knocked down. Swords, axes, clubs and shotguns all
    count.

- name: When the wolf comes out
  about: [Stress Threshold]
  unclear: >-
    Stress is tested every turn or every other turn, and the even turns have no number. A Wolf
    Warrior can also change by meditating, which has no rules, and nor has changing back.
  ruling: >-
    Roll on turns 1, 3, 5 and 7, and exceed the number. From turn 8 the change is automatic.
    Meditation takes longer than a game. Once a wolf, you stay one unless a hoedown turns you back.

- name: Running with the pack
  about: [Werewolf, Pack Leader, Lycanthropy]
  unclear: >-
    Only a pack has a move. Its leader is a Chief in one place and a Shaman in another. The curse
    has no onset, and its victim no level. A wolf’s own card and the pack’s can both come up.
  ruling: >-
    A lone wolf also runs 3D6. The two leaders are one figure. A bitten survivor keeps their level,
    and is a Lycanthrope from the next game. A wolf acts on only one of the two cards in a turn.

- name: Silver and wood
  about: [Silver Object Vulnerability, Wooden Object Vulnerability, Wooden Shot]
  unclear: >-
    Only silver bullets and blunt silver are said to kill, yet a silver sword is sold. Wooden
    bullets are called very dear, yet cost less than silver. A club can’t kill a vampire, and nothing
    says what becomes of its Dead results.
  ruling: >-
    Any silver weapon counts. The prices stand: the need for a musket keeps wooden bullets rare.
    Against a vampire, a Dead result from blunt wood is a Serious Wound.

- name: Numbering the weaknesses
  about: [Weaknesses at a Glance]
  unclear: >-
    The numbers 5, 6 and 7 each stand for more than one weakness, and six weaknesses have two names.
  ruling: We use the names and numbers of the closing summary.
