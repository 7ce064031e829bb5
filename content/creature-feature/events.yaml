- name: The Surprise Reveal
  side: Heroes
  timing: Prologue
  icon: mask
  text: >-
    The villain player marks one of their monsters, if they have any, as the [[Suspect]]. While it is
    [[Captured]], a hero in base contact may spend a special action to unmask it. It becomes a
    civilian, from page 85 of the 7TV rulebook, and you gain an extra **3 VP**.
  flavour: Old man Smithers!
  setup: The villain player marks one of their monsters as the [[Suspect]].

- name: Dodgy Makeup
  side: Heroes
  icon: makeup
  text: Choose a hero. From now, it ignores [[Fearsome]] for **two turns**.
  flavour: Once you have seen the zip, you cannot see anything else.

- name: We'll Camp Here Tonight
  side: Heroes
  icon: tent
  text: You find enough material to build **three** [[token:Barricade]] tokens, following the rules for [[rule:Barricades]].
  needs: {"token:Barricade": 3}
  flavour: What could possibly go wrong in an abandoned sawmill?

- name: Scream Queen
  side: Heroes
  icon: scream
  text: Play before or after you roll a Mor test or [[fear test]]. If you scream, really and aloud, **ignore its effects**.
  flavour: Once more, dear, for the neighbours.

- name: Secretly Infected
  side: Villains
  timing: Prologue
  icon: bite
  text: >-
    The hero player marks one of their stars or co-stars as [[Infected]], and rolls 1D6 for it at the start of
    each round. On a **6**, it becomes a [[Zombie With a Name]] under your control, with that archetype’s
    profile and only its four free adds.
  flavour: It’s only a scratch.
  setup: The hero player marks one of their stars or co-stars as [[Infected]].
  needs: {Infected Hero: 1, Zombie With a Name: 1}

- name: Peek-a-Boo
  side: Villains
  icon: peek
  text: >-
    Choose one of your monsters; you may do so before it activates. Place it **anywhere on the table** that is
    out of every hero’s line of sight.
  flavour: You ran. It strolled. It got there first.

- name: The Worst Possible Moment
  side: Villains
  icon: jammed
  text: >-
    Play just before a hero shoots at one of your models. The shot **misses**, and the weapon is [[Jammed]] until its
    bearer spends a special action to clear it.
  flavour: Click.

- name: Loners Must Die
  side: Villains
  icon: knife
  text: >-
    Play just before a monster attacks a hero who has no ally within [[=loner-range]]. The attack gains **+2 to hit** and
    **+2 Str**.
  flavour: Back in a minute, everyone.

- name: Ex-Virgins Must Die
  side: Villains
  icon: lovers
  text: >-
    Play just before a monster attacks a hero whose only ally within [[=loner-range]] is one model of the opposite sex. The
    attack gains **+2 to hit** and **+2 Str**.
  flavour: The censor insisted on consequences.

- name: Fake Scare
  side: Villains
  icon: cat
  text: Play when a hero opens a new door. It must pass a **Mor test** at once, or retreat from the doorway.
  flavour: Who keeps shutting the cat in there?

- name: Secret Passageway
  icon: passage
  text: >-
    Place two [[Passage]] tokens up to [[=passage-length]] apart. For the rest of the game, any model in base
    contact with one may spend **all its actions** for the turn to move to the other.
  flavour: Both ends are the same corridor, shot from the other side.

- name: Hidden Doorway
  icon: door
  text: >-
    Place the [[Doorway]] token on a wall between two rooms, or between a room and the outside. There is now **a
    door** there.
  flavour: It is always the only book without dust on it.
