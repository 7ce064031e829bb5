- name: Skull Table
  icon: gothic-skull
  dice: 2D6
  card: true
  text: Roll when a model picks up a [[Skull Counter]], then discard it. The last one counts as 11-12, with no roll.
  rows:
    - roll: 2-3
      name: Exploding Skull
      text: Roll a D6. On 4+, the model takes a S3 hit.
    - roll: 4-5
      name: Laughing Skull
      text: Unless immune to [[Fear]], it must pass a [[Ld Test]] now, or flee as from a failed [[All Alone Test]].
    - roll: 6-8
      name: Ordinary Skull
      text: Nothing happens.
    - roll: 9-10
      name: Animated Skull Face
      text: It bites. The model takes one S4 hit.
    - roll: 11-12
      name: Skull of the Headless One
      text: The model gains the [[True Skull]] and is the [[Skull Bearer]]. Remove all other skull counters.

- name: Campaign Summoning
  icon: gothic-comet
  dice: D6
  card: true
  text: Roll as a game begins, if you choose to use [[The Grisly Trophy]].
  rows:
    - roll: 1
      name: Skull Misplaced
      text: You lose the skull. To summon him again, you must find it in a replay of this scenario.
    - roll: 2-5
      name: Ignored
      text: He stays away.
    - roll: 6
      name: The Headless One Appears
      text: He fights for you this game, adding 125 to your [[Warband Rating]]. One of your Heroes or Henchmen must be the [[Skull Bearer]], and enemies can capture the skull.

- name: Experience Awards
  icon: gothic-swords
  heading: Deed
  columns: [XP]
  card: true
  rows:
    - {name: Survives, text: Each Hero or Henchman group that lives through the battle., cells: ["+1"]}
    - {name: Winning Leader, text: Whoever leads the warband that wins., cells: ["+1"]}
    - {name: Per Enemy Out of Action, text: "A Hero, for every enemy he puts [[Out of Action]].", cells: ["+1"]}
    - {name: Headless One's Skull, text: "The model that leaves by the enemy’s edge with the [[True Skull]].", cells: ["+2"]}
    - {name: Slaying the Headless One, text: "Each Hero who puts him out of action, once per Hero.", cells: ["+2"]}
