- name: Construct
  group: Constructs
  reminder: Act on your own card or with your controller, never both. Never duck back from gunfire. Uncontrolled, fire any gun at the nearest threat.
  text: |-
    You were made of corpses, mud or straw, and may roam alone or with a controller. Act on your own [[Fate Card]], or move with a controller who uses [[Bossman]], but never twice in a turn. Move up to 2D6 inches; you may turn between the two dice.
    Gunfire never makes you [[Duck Back]]. If you have a gun and no controller, fire at whichever threat the referee judges nearest.
    In melee, a [[Flesh Construct]] or [[Mud Man]] uses its pistol first, and then its fists, [[CHOKE!]], [[SQUEEEZE!]] or the pistol’s butt, adding its [[Strength]] to the dice shown. A [[Straw Man]] has only human strength, and fights with a cleaver or sickle as a [[Swordsman]].
  mentions: [Flesh Construct, Mud Man, Straw Man, CHOKE!, SQUEEEZE!]

- name: Built to Last
  group: Constructs
  reminder: Ignore grazes, and Flesh Wounds that break no limb. A limb with two Serious Wounds falls off on a D6 roll of 3-6.
  text: |-
    Ignore scratches, grazes and any Flesh Wound that is not a limb breaker. Worse wounds affect you as usual, and add up.
    When you suffer a Dead result, tick off one of your Lives or take a [[Life Lost]] token. You are destroyed when you have no Lives left.
    When one arm or leg has taken two Serious or Terrible Wounds, roll a D6. On a 3 to 6, it falls off.

- name: Ham-Fisted
  group: Constructs
  reminder: Fire only pistols, always blazing away. Only your controller can reload for you.
  text: |-
    You may fire only a pistol, and only by [[Blazing Away]]. When it runs dry, mark it [[Unloaded]]: you never reload, but your controller may do it for you. A construct takes an empty pistol to its controller, or clubs someone with it.

- name: Implacable
  group: Mummies
  reminder: Move in a straight line; while burning, move 3D6 and turn between dice. Ignore all hits but head wounds and limb breakers.
  text: |-
    Move 2D6 inches in a straight line. While you are [[On Fire]], move 3D6 instead, and you may turn between dice. You are too single-minded to need a controller, and can’t use guns.
    Ignore every hit except a limb breaker, or a Flesh Wound or worse to the head.

- name: The Old Rite
  group: Mummies
  reminder: Get a blade or club. Pick a victim, knock them out, drag them to the highest ground and take their heart. Repeat.
  text: |-
    Work through these steps, and start again after the last. Stop only when you are destroyed, burnt or lose an arm.
    1. **Arm yourself** with a dagger or club, of flint or obsidian if you can. Fight the nearest figure for a knife: everyone carries one.
    2. **Choose a victim**, the first available on [[Choice of Victim]].
    3. **Drag them** to the highest natural ground in town, first clubbing them [[Out Cold]] if need be.
    4. **Offer up their heart.** The victim dies.
    In melee you prefer a tomahawk or knife, and then a nearby sword. Otherwise use a club, a punch, [[REND!]], [[SQUEEEZE!]] or [[CHOKE!]].

- name: Vampirism
  group: Vampires
  reminder: Strength adds only two dice. Whoever your bite kills lies senseless for three turns first.
  text: |-
    Move as a [[Shootist]]: 2D6 inches at a walk, 3D6 at a run. You may fire a pistol, rifle or shotgun at any range, but always try to close to melee, where your [[Strength]] adds only two dice. Sunlight has no effect in play.
    When your [[Vampire Bite]] gives a Dead result, mark the victim [[Bitten]]. They lie senseless for three full turns, and then die. In a campaign, they rise three days later as a [[Vampire Minion]].
    A master [[Vampire]] usually comes alone but for one to three [[Vampire's Servant|servants]], and perhaps a lesser vampire of its own making. Each has a [[Fate Card]], and may also use [[Group Movement]] under their master’s [[Bossman]] skill.
  mentions: [Vampire, Vampire Minion, Vampire's Servant]

- name: Alluring
  group: Vampires
  text: When you [[Mesmerize]] a figure, it takes its [[Nerve Check]] one level lower.

- name: Shambling Mob
  group: Zombies
  reminder: Move as a group on one card, 1D6 inches. Repeat last turn’s action unless your Hougoun has already acted.
  text: |-
    Roll on [[Zombie Group Size]] unless the scenario gives a number. The group shares one [[Fate Card]], has its own [[Hougoun]], and always moves together under the [[Bossman]] order. Losses don’t alter its pace.
    Move 1D6 inches; you may change facing at the end. If your Hougoun stands still and concentrates, you may move 2D6 in a straight line instead.
    If your card is drawn before your Hougoun has acted, repeat what you did last turn. While you hold a loaded pistol, shoot at a random living creature.

- name: Dead Already
  group: Zombies
  text: Ignore every hit except a limb breaker, or a Flesh Wound or worse to the head.

- name: Zombie Master
  group: Zombies
  reminder: Stay within [[=control-range]] of your zombies. Act first to change their orders; stand still to hurry them. If you fall, they scatter and feed.
  text: |-
    You control one group of [[Zombie|Zombies]], and must stay within [[=control-range]] of it in a fight. Measure with the [[Control Ruler]]. Act before the group to give it a new order. You fight as a [[Gunman]], even if you are a [[Shootist]] by trade.
    If you are killed or put out of action, the group breaks up. Each zombie stops shooting, makes for the living and fights them in melee.

- name: Werewolf
  group: Werewolves
  reminder: As a human, use guns. As a wolf, run 3D6 and only bite or rend. Survivors of your bite catch Lycanthropy.
  text: |-
    In human form you pass in any crowd, act at your own level and use guns as usual. As a wolf you have an animal’s wits, run 3D6 inches, and attack only with [[BITE!]] and [[REND!]].
    Act on your own [[Fate Card]] or on the [[Pack Card]], which runs the whole pack 3D6 inches in a straight line. A pack numbers three to six, and often follows a [[Pack Leader]].
    Whoever survives your bite gains [[Lycanthropy]].
  mentions: [Pack Leader]

- name: Stress Threshold
  group: Werewolves
  reminder: In sight of combat, change if 2D6 beats 10 on turn 1, 8 on 3, 6 on 5, 4 on 7. Change anyway on turn 8.
  text: |-
    While in human form, tick off on the [[Stress Track]] each turn that you spend in combat or in sight of it. Where the track shows a number, roll 2D6: if you beat it, you change into a wolf. From the eighth turn, you change without rolling.
    Changing is all you do that turn. Drop your clothes, weapons and baggage where you stand, and turn your [[Shape]] token to its wolf side.
  needs: {Shape: 1}

- name: Call of the Pack
  group: Werewolves
  text: Any [[Wolf Warrior]] who can see you may choose to change into a wolf.
  mentions: [Wolf Warrior]
