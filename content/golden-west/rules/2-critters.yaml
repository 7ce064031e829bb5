- name: Construct
  group: Constructs
  phase: Draw a card
  reminder: Act on your own card or with your controller, never both. Never duck back. Uncontrolled, fire at the nearest threat.
  text: |-
    Act on your own card, or move with a controller who uses [[Bossman]], but never twice in a turn. Move up to 2D6 inches; you may turn between the two dice.
    Gunfire never makes you [[Duck Back]]. If you have a gun and no controller, fire at whichever threat the referee judges nearest. Take an empty pistol to your controller, or club someone with it.
    In melee, a [[Flesh Construct]] or [[Mud Man]] uses its pistol first, and then its fists, [[CHOKE!]], [[SQUEEEZE!]] or the pistol’s butt, adding its [[Strength]] to the dice shown. A [[Straw Man]] has only human strength, and fights with a cleaver or sickle as a [[Swordsman]].
  mentions: [Flesh Construct, Mud Man, Straw Man, CHOKE!, SQUEEEZE!]

- name: Built to Last
  group: Constructs
  phase: Wounds
  reminder: Ignore Flesh Wounds that break no limb. A limb with two Serious Wounds falls off on a D6 roll of 3-6.
  text: |-
    Ignore scratches, grazes and any Flesh Wound that is not a limb breaker. Worse wounds affect you as usual, and add up.
    When you suffer a Dead result, tick off one of your Lives or take a [[Life Lost]] token. You are destroyed when you have no Lives left.
    When one arm or leg has taken two Serious Wounds, roll a D6. On a 3 to 6, it falls off; without a leg, you are [[Crawling]].

- name: Ham-Fisted
  group: Constructs
  phase: Other actions
  text: Fire only a pistol, and only by [[Blazing Away]]. Once it is [[Unloaded]], only your controller can reload it.

- name: Implacable
  group: Mummies
  phase: [Move, Wounds]
  reminder: Ignore all hits but head wounds and limb breakers. Move in a straight line, or 3D6 with turns while burning.
  text: |-
    Move 2D6 inches in a straight line. While you are [[On Fire]], move 3D6 instead, and you may turn between dice. You need no controller, and can’t use guns.
    Ignore every hit except a limb breaker, or a Flesh Wound or worse to the head. A broken leg leaves you [[Crawling]]. Treat a knock-out as a Flesh Wound.

- name: The Old Rite
  group: Mummies
  phase: Move
  reminder: Get a blade or club. Knock out a victim, drag them to the highest ground and take their heart. Repeat.
  text: |-
    Work through these steps, and start again after the last. Stop only when you are destroyed, burnt or lose an arm.
    1. **Arm yourself** with a dagger or club, of flint or obsidian if you can. Fight the nearest figure for a knife: everyone carries one.
    2. **Choose a victim**, the first available on [[Choice of Victim]].
    3. **Drag them** to the highest natural ground in town, first clubbing them [[Out Cold]] if need be.
    4. **Offer up their heart.** The victim dies.
    In melee you prefer a tomahawk or knife, and then a nearby sword. Otherwise use a club, a punch, [[REND!]], [[SQUEEEZE!]] or [[CHOKE!]].

- name: Vampirism
  group: Vampires
  phase: Move
  needs: {Scorched: 2}
  reminder: Seek melee, where Strength adds two dice. You can’t be knocked out.
  text: |-
    Move as a [[Shootist]]. You may fire any gun at any range, but always try to close to melee, where your [[Strength]] adds only two dice. Treat a knock-out as a Flesh Wound. Sunlight has no effect.
    Followers act on their own cards, or by [[Group Movement]] under your [[Bossman]] skill. In a campaign, whoever your [[Vampire Bite]] kills rises in three days as a [[Vampire Minion]].
  mentions: [Vampire Minion]

- name: Alluring
  group: Vampires
  text: When you [[Mesmerize]] a figure, it checks one level lower.

- name: Shambling Mob
  group: Zombies
  phase: [Draw a card, Move]
  setup: Say what the zombies are first ordered to do, such as move or attack.
  reminder: Move as a group, 1D6 inches. Repeat last turn’s action unless your Hougoun has already acted.
  text: |-
    Your group ([[Zombie Group Size|four to six]] strong) shares one card, and moves together under its [[Hougoun]]’s [[Bossman]] order, whatever its losses. Move 1D6 inches, and then you may change facing. If your Hougoun stands still to concentrate, you may move 2D6 in a straight line.
    If your card comes before your Hougoun has acted, repeat last turn’s action. While your pistol is loaded, shoot at a random living creature.

- name: Dead Already
  group: Zombies
  phase: Wounds
  text: Ignore all but limb breakers, and Flesh Wounds or worse to the head. A broken leg leaves you [[Crawling]]. A knock-out is a Flesh Wound.

- name: Zombie Master
  group: Zombies
  phase: Draw a card
  reminder: Stay within [[=control-range]] of your zombies. Act first to change their orders; stand still to hurry them.
  text: |-
    Stay within [[=control-range]] of your [[Zombie|Zombies]] in a fight. Act before them to give a new order. You fight as a [[Gunman]], whatever your level.
    If you are killed or put out of action, the group breaks up: each zombie stops shooting, makes for the living and fights in melee.

- name: Werewolf
  group: Werewolves
  phase: Move
  setup: Shuffle in one [[Pack Card]] for each pack of werewolves.
  reminder: As a human, use guns. As a wolf, run 3D6 and only bite or rend. Only silver strings charm you.
  text: |-
    In human form you pass in any crowd, act at your own level and use guns as usual. As a wolf you have an animal’s wits, run 3D6 inches, and attack only with [[BITE!]] and [[REND!]]. Whoever survives your bite gains [[Lycanthropy]].
    Act on your own card or on your pack’s [[Pack Card]]. A pack numbers three to six, and often follows a [[Pack Leader]].
    Only [[Silver Strings]] can charm you. If they dance you out, you fall [[Out Cold]] instead of leaving the game, and are human again next turn.
  mentions: [Pack Leader, Silver Strings]

- name: Stress Threshold
  group: Werewolves
  phase: Draw a card
  setup: Each werewolf starts human.
  needs: {Shape: 1, Stress Track: 1}
  reminder: In sight of combat, change if 2D6 beats 10 on turn 1, 8 on 3, 6 on 5, 4 on 7. Change anyway on turn 8.
  text: |-
    While in human form, tick off on your [[Stress Track]] each turn that you spend in combat or in sight of it. Where the track shows a number, roll 2D6: if you beat it, you change into a wolf. From the eighth turn, you change without rolling.
    Changing is all you do that turn. Drop your clothes, weapons and baggage where you stand, and turn your [[Shape]] token to its wolf side.

- name: Call of the Pack
  group: Werewolves
  phase: Draw a card
  text: Any [[Wolf Warrior]] who can see you may choose to change into a wolf.
  mentions: [Wolf Warrior]
