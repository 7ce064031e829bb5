- name: Three Actions
  group: The Rising Dead
  icon: dead-action
  phase: [Actions]
  text: >-
    On your turn you have three actions, however large or small your force. Mark them with
    [[Action Token|action tokens]]. Every other base rule applies, including [[Minions]], [[Plot Twists]] and
    any limit on how often one figure may act.

- name: The Way In
  group: The Rising Dead
  icon: dead-portal
  phase: [Suspense phase]
  setup: Put the [[Portal]] beside the map, open side up.
  text: >-
    The [[Portal]] surrounds the map and occupies no square. It starts open, and only
    [[Reading the Book]] shuts or reopens it. Keep its token beside the map to show which.

- name: Reinforcements
  group: The Rising Dead
  icon: dead-surge
  phase: [Suspense phase]
  text: |-
    As your [[Suspense Phase]] begins, if you play the [[Deadites]], gain 100 points if the [[Portal]] is open. Then discard each [[Surge]] for 100 more. Spend the points on spirits and zombies now, or lose them.
    Place each monster on any edge square that it could normally occupy, so not on another monster or on [[Blocking Terrain]].
    It arrives at starting strength, with the green side of its card up if it has one, even if it died earlier in the game.

- name: Finding the Book
  group: Book Rules
  icon: cultist
  phase: [At any time]
  setup: Keep the [[Book]] off the map until it is found.
  text: |-
    One [[Victim]] has the [[Book]], and nobody knows which. Until it is found, whenever a victim is killed or stops being an ordinary victim, roll on [[Frisk the Cultist]]. Becoming a [[Minion]] counts, and so does [[Saving Victims|being saved]].
    If it is still missing when just one victim remains, give the book to that victim.

- name: Carrying the Book
  group: Book Rules
  icon: book
  phase: [Actions]
  text: |-
    When any figure or [[Victim]] is in the square where the [[Book]] lies, it picks the book up.
    When your figure holds the book, you may give that figure an action to hand the book to an adjacent character, unless the holder is [[Insane]]. Nobody can put the book down.
    When a monster [[Slaying|slays]] a victim who holds the book, the monster takes it. When a holder dies or leaves the map in any other way, the book falls in its square.

- name: Reading the Book
  group: Book Rules
  icon: dead-book
  phase: [Actions]
  setup: Shuffle the six Passages cards, if you would rather draw them than roll.
  text: |-
    When one of your [[Guardians]] or their [[Minions]] holds the [[Book]], you may give that figure an action to read aloud. Roll on the [[Casting Chart]], or draw one of the six Passages cards and then shuffle it back in.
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
