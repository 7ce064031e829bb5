- name: Where the Guardians start
  about: [Guardians]
  unclear: One square from the edge could mean the first ring or the second.
  ruling: Deploy the Guardians in the second ring, as one group.
  reminder: They start as one group, in the second ring.

- name: The first wave
  about: [Reinforcements, Deadites]
  unclear: The first Deadites have no set-up area, and their first turn may or may not bring more.
  ruling: Deploy the first Deadites on edge squares. Reinforcements arrive from their first turn on.
  reminder: Reinforcements arrive on the first turn too.

- name: When points expire
  about: [Reinforcements]
  unclear: Points arrive in the suspense phase, but lapse by the next hourglass phase.
  ruling: Both names mean the suspense phase. Spend the points then or lose them.
  print_on: booklet

- name: Running out of figures
  about: [Reinforcements]
  unclear: The Deadites keep coming without limit, but a collection has one.
  ruling: Bring on only the Deadite figures that you have to hand, including those killed earlier.
  reminder: Bring on only figures that you have to hand.

- name: Dropping the book
  about: [Carrying the Book]
  unclear: It cannot be dropped, yet some deaths drop it and others are not covered.
  ruling: >-
    Nobody drops the book by choice. When its holder dies or leaves the map, it falls in that square,
    unless a monster takes it from a slain victim.
  reminder: Any dead holder lets the book go.

- name: Who picks it up
  about: [Carrying the Book]
  unclear: Only monsters and victims are said to pick up the book, and only by moving onto it.
  ruling: Any figure in the book’s square picks it up, guardians and minions included.
  reminder: Guardians and minions pick it up too.

- name: The last victims
  about: [Finding the Book]
  unclear: The last victim has the book, but might be saved, or leave play with others.
  ruling: If no victim is left to hold the book, it falls in the last square that a victim left.
  reminder: If the last victims go together, the book falls in the last square that one left.

- name: Cost of reading
  about: [Reading the Book, Carrying the Book]
  unclear: Reading the book costs an action token, while passing it costs an action.
  ruling: Reading the book and passing it each use one of your three actions.
  reminder: Reading or passing is one of your three actions.

- name: Extra points
  about: [Casting Chart, Surge]
  unclear: Romero Maximus adds to the usual 100 points, but may be read twice in a turn, or with the portal shut before or after.
  ruling: After Romero Maximus, the Deadites gain 200 points next turn, and 100 more for each repeat. If the portal has shut by then, they lose only the usual 100.
  reminder: Surges add up, and outlast a shut portal.

- name: Insane readers
  about: [Casting Chart]
  unclear: An insane holder keeps the book, but may or may not be able to read it.
  ruling: An insane holder can read the book whenever it can act.
  reminder: An insane holder can read whenever it can act.

- name: Exploding minions
  about: [Casting Chart]
  unclear: Hedpoppin Detonatium does not mention minions.
  ruling: Roll for the Deadites’ minions too when Hedpoppin Detonatium is read.
  reminder: Deadite minions explode too.

- name: Drawn games
  about: [The Book of the Dead]
  unclear: >-
    Killing every Deadite with the portal open is called a draw, yet more arrive. A last guardian killed by the
    book could mean a draw or a loss. Running out of time has no result.
  ruling: >-
    If the map is cleared of Deadites with the portal open, play on while a guardian lives. The game is a
    draw only if both sides are wiped out or time runs out.
  reminder: Only a double wipe-out or the clock draws the game.

- name: Last minion standing
  about: [The Book of the Dead]
  unclear: Killing a whole side may or may not include its minions.
  ruling: A side with only minions left is wiped out.

- name: Shared and solo sides
  about: [Multiplayer, Solo Play]
  unclear: Nothing says how allied players share actions.
  ruling: Allies share their side’s three actions.

- name: Solo arrivals
  about: [Solo Play]
  unclear: Nothing says where solo Deadites arrive, or which act.
  ruling: >-
    In a solo game, each Deadite starts or arrives on the free edge square closest to a guardian. Their
    three actions go to those closest to a target, which attack if they can.
  reminder: Zombies enter on the free edge square closest to a guardian. The three closest to a target act.
