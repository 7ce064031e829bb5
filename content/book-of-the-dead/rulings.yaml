- name: Where the Guardians start
  about: [Guardians]
  unclear: One square from the edge could mean the outermost ring or the next.
  ruling: Deploy in the second ring, as one group.

- name: The first wave
  about: [Deadites, Reinforcements]
  unclear: The first 100 points have no set-up area, and the first turn may or may not bring more.
  ruling: Deploy them on edge squares. More arrive from the first turn on.

- name: When points expire
  about: [Reinforcements]
  unclear: Points arrive in the suspense phase, but are said to lapse by the next hourglass phase.
  ruling: Both mean the suspense phase. Spend the points then or lose them.

- name: Running out of figures
  about: [Reinforcements]
  unclear: The dead keep coming without limit, but a collection has one.
  ruling: Bring on only the figures that you have to hand, including those killed earlier.

- name: Dropping the book
  about: [Carrying the Book]
  unclear: The book cannot be dropped, yet some deaths drop it and others are not covered.
  ruling: Nobody drops it by choice. When a holder dies, it falls in that square, unless a monster takes it from a slain victim.

- name: Who picks it up
  about: [Carrying the Book]
  unclear: Only monsters and victims are said to pick up the book.
  ruling: Any figure does, guardians and minions included.

- name: The last victims
  about: [Finding the Book]
  unclear: The last victim might be saved, or the last few might leave play together.
  ruling: The book falls in the last square that a victim left.

- name: Cost of reading
  about: [Reading the Book, Carrying the Book]
  unclear: Reading costs an action token, while passing the book costs an action.
  ruling: Each uses one of your three actions.

- name: Extra points
  about: [Casting Chart, Surge]
  unclear: Romero Maximus adds to the usual 100 points, even if the portal was shut, and may be read twice in a turn. The portal may also shut before the points arrive.
  ruling: The Deadites gain 200 points next turn, and 100 more for each repeat. If the portal has shut by then, they lose only the usual 100.

- name: Insane readers
  about: [Casting Chart]
  unclear: An insane holder keeps the book, but may or may not be able to read it.
  ruling: It can read whenever it can act.

- name: Exploding minions
  about: [Casting Chart]
  unclear: Hedpoppin Detonatium does not mention the minions of the Deadites.
  ruling: Roll for them too.

- name: Drawn games
  about: [The Book of the Dead]
  unclear: >-
    A draw in which the book kills the last guardian also looks like a win for the Deadites. A cleared map
    refills while the portal is open. Running out of time has no result.
  ruling: If the map is cleared with the portal open, play on while a guardian lives. It is a draw only if both sides are wiped out or time runs out.

- name: Shared and solo sides
  about: [Multiplayer, Solo Play]
  unclear: Nothing says how allies share actions, or where new monsters arrive in a solo game.
  ruling: Allies share their side’s three actions. In a solo game, each monster arrives on the free edge square closest to a guardian.
