- name: Stupidity
  number: 1
  group: Weaknesses
  reminder: Without a controller you are Stoopid, and by default repeat your last action.
  text: >-
    While no controller is with you, you are [[Stoopid]]. Unless your own rules say what you do
    when uncontrolled, carry on with whatever you did last turn.

- name: Music Fascination
  number: 2
  group: Weaknesses
  reminder: A musician within [[=music-range]] may spend an action to charm you. Werewolves heed only silver strings.
  text: |-
    A figure with [[Fiddlin'/Pickin']] and a readied banjo, guitar or fiddle may spend an action to play at you from within [[=music-range]]. They roll on [[Charm-the-Critter]]. Readying the instrument takes an action of its own.
    A werewolf can be charmed only with [[Silver Strings]].
  mentions: [Fiddlin'/Pickin', Silver Strings, Charm-the-Critter]

- name: Flame Phobia
  number: 3
  group: Weaknesses
  reminder: A figure with a flame within [[=threat-reach]] may spend an action to threaten you.
  text: >-
    A figure within [[=threat-reach]] that holds [[Torches|a torch]] or another open flame may
    spend an action to threaten you. They roll on [[Threaten-a-Critter]].

- name: Flame Vulnerability
  number: 4
  group: Weaknesses
  reminder: You kindle on 2D6 rolls of 11+ (point-blank shot) or 9+ (flame in melee). Vampires must kindle three times.
  text: |-
    When a pistol or rifle hits you at point-blank range, or [[Torches|a torch]] or other flame hits you in melee, the attacker rolls on [[Flaming Critters]]. If you kindle, you are [[On Fire]].
    While you burn, attack everything in sight at random, going where a [[Direction Roll]] sends you, and add 1 to your throw for effect when you hit with your hands. On the third turn you fall to ashes, unless someone has doused you with a bucket of water.
    A vampire is slower to catch. Give it a [[Scorched]] token each time it kindles; the third sets it on fire. It is destroyed only if it burns right down.

- name: Wooden Object Vulnerability
  number: 5
  group: Weaknesses
  reminder: Wounds from wood never resurrect. A stake through the heart kills you.
  text: >-
    When a wooden weapon or [[Wooden Shot]] deals you a Serious Wound or a Dead result, suffer it as
    a mortal would: [[Resurrection]] can’t heal it. A club or other blunt wood can hurt you but not
    kill you. A figure in melee with a sharp stake may try for your heart with the [[Stake Attack]].

- name: Silver Object Vulnerability
  number: 6
  group: Weaknesses
  reminder: Wounds from silver never resurrect.
  text: >-
    When a silver bullet or weapon deals you a Serious Wound or a Dead result, suffer it as a mortal
    would: [[Resurrection]] can’t heal it. Nothing else kills you, unless it blasts, burns or shoots
    you apart before you can heal.

- name: Holy Object Phobia
  number: 7
  group: Weaknesses
  reminder: Shown a holy symbol, retreat D6 inches; on a 1, stand firm. Mirrors foil your gaze.
  text: |-
    When a figure within [[=threat-reach]] spends an action to brandish a [[Holy Symbol]] at you, roll a D6. On a 1 you stand firm; otherwise retreat that many inches. In melee, they use the [[Holy Symbol Attack]] instead.
    You can’t [[Mesmerize]] a figure that is watching you in a mirror.
  mentions: [Holy Symbol, Holy Symbol Attack, Mesmerize]

- name: Rotting
  number: 8
  group: Weaknesses
  reminder: When a sword, axe, club or shotgun hits you, roll 2D6. On 10+, a struck head or limb falls off.
  text: >-
    When a sword, axe, club or shotgun hits you, roll 2D6. On a 10 to 12, roll for a location on
    the [[Fire Table]]. If it is your head, an arm or a leg, that part falls off.

- name: Holy Water Aversion
  number: 9
  group: Weaknesses
  reminder: Holy water wounds you, and a Serious Wound from it blinds you.
  text: >-
    Holy water burns you like acid: a figure in melee may throw it with the [[Holy Water Attack]].
    A Serious Wound from it catches you in the face, and you are [[Blinded]] until one of your
    [[Resurrection Card|Resurrection Cards]] is drawn. A zombie is blinded for one turn.
  mentions: [Holy Water Attack, Blinded, Resurrection Card]

- name: Silver Object Phobia
  number: 10
  group: Weaknesses
  reminder: A figure with silver within [[=threat-reach]] may spend an action to threaten you.
  text: >-
    A figure within [[=threat-reach]] that holds something silver may spend an action to threaten
    you. They roll on [[Threaten-a-Critter]].
