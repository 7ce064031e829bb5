- name: Casting Chart
  icon: dead-book
  dice: D6
  card: true
  deck: Passages
  rows:
    - roll: 1
      name: Birmingham Teleportis
      icon: skull
      text: The reader dies. Remove it and leave the [[Book]] in its square. The [[Portal]] opens, if shut.
    - roll: 2
      name: Romero Maximus
      icon: dead-surge
      text: The [[Deadites]] take a [[Surge]], worth 100 extra points next turn. The [[Portal]] opens, if shut.
    - roll: 3
      name: Wiki Wiki Ped Yar!
      icon: confused
      text: Nothing happens.
    - roll: 4
      name: Tomus Cruze Sofajumpa
      icon: dead-insane
      text: The reader goes [[Insane]] ([[Madness]]). It cannot drop or pass the [[Book]], but may read on.
    - roll: 5
      name: Hedpoppin Detonatium
      icon: blast
      text: The [[Deadites]] and their minions roll a D6 each, and die on a 5 or 6. Popping noises are optional.
    - roll: 6
      name: Wereyer Bornin A'Barn
      icon: dead-portal-shut
      text: The [[Portal]] shuts. The usual [[Reinforcements]] stop until it reopens.

- name: Frisk the Cultist
  icon: cultist
  dice: D66
  partial: true
  text: When a [[Victim]] is killed, saved or changed before the book is found, roll two D6. Only a double finds it.
  rows:
    - roll: 11, 22, 33, 44, 55, 66
      name: A Double
      text: Place the [[Book]] in the square where the victim stood.
