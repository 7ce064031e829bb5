- name: Three Actions
  group: The Rising Dead
  icon: dead-action
  text: >-
    Each player has three actions a turn, however large or small their force becomes. Mark them with
    [[Action Token|action tokens]]. Every other base rule applies, including [[Minions]] and [[Plot Twists]].

- name: The Way In
  group: The Rising Dead
  icon: dead-portal
  text: >-
    The [[Portal]] surrounds the map and occupies no square. It starts open. Nothing affects it except
    [[Reading the Book]]. Keep its token beside the map to show whether it is open or shut.

- name: Reinforcements
  group: The Rising Dead
  icon: dead-surge
  text: |-
    As your [[Suspense Phase]] begins, if you play the [[Deadites]] and the [[Portal]] is open, add 100 points of monsters. Points that you do not spend are lost.
    Place each on any edge square that it could normally occupy, so not on another monster or on [[Blocking Terrain]].
    It arrives at starting strength, with the green side of its card up if it has one, even if it died earlier in the game.

- name: Finding the Book
  group: Book Rules
  icon: cultist
  text: |-
    One [[Victim]] has the [[Book]], and nobody knows which. Until it is found, whenever a victim is killed or stops being an ordinary victim, roll on [[Frisk the Cultist]]. Becoming a [[Minion]] counts, and so does [[Saving Victims|being saved]].
    If it is still missing when just one victim remains, that victim has it.

- name: Carrying the Book
  group: Book Rules
  icon: book
  text: |-
    When a monster or [[Victim]] enters the square where the [[Book]] lies, it picks the book up. When a monster [[Slaying|slays]] a victim who holds the book, the monster takes it.
    The holder cannot put it down. You may spend an action to hand it to an adjacent character.

- name: Reading the Book
  group: Book Rules
  icon: dead-book
  text: |-
    When one of the [[Guardians]] or their [[Minions]] holds the [[Book]], you may spend an [[Action Token]] to have it read aloud. Roll on the [[Casting Chart]]. To use the chart’s deck instead, shuffle all six cards and draw one.
    You may keep reading after the [[Portal]] shuts, at your own risk.
    The [[Deadites]] and their minions know the book when they see it, but can never read it.

- name: Solo Play
  group: Variants
  icon: zombie
  text: >-
    Play the [[Guardians]] against zombies. Move each zombie towards whichever is closer: its nearest enemy
    or the nearest [[Victim]].

- name: Multiplayer
  group: Variants
  icon: bat
  text: |-
    With more than two players, try any of these:
    - Split the [[Guardians]] into two allied forces of 150 points.
    - Share the [[Deadites]] between two players.
    - Add a force of your choosing, such as vampires out to kill everybody, a gang of slashers or an alien infestation.

- name: Playing the Guardians
  group: Tactics
  icon: dead-guardians
  standalone: true
  text: >-
    You are usually faster, so start hunting for the [[Book]] at once, and get everyone clear of the edge
    before [[Reinforcements]] appear beside them. One reading in six kills the reader: leave the job to your
    cheapest figure, ideally a [[Minion]].

- name: Playing the Deadites
  group: Tactics
  icon: dead-deadites
  standalone: true
  text: |-
    Time is on your side. If you reach the [[Book]] first, guard it with everything: another turn of [[Reinforcements]] is worth far more than a kill. Bring cheap monsters in next to any enemy who lingers by the edge, and pin them there.
    Have at least 300 points of figures to hand. Spirits and zombies suit best, but if you run short, add other monsters that fit the mood.
