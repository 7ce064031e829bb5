- name: Mad Doctor
  aka: [Mad Doc]
  group: Controllers
  side: Monsters
  role: Construct keeper
  rank: Controller
  icon: west-mad-doctor
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1}
  rules: [Mad Doctorin', Bossman, Fear]
  text: Controls constructs, and reloads their pistols.
  flavour: New in town, and keen to make friends.

- name: Evil High Priest
  group: Controllers
  side: Monsters
  role: Mummy keeper
  rank: Controller
  icon: west-high-priest
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1}
  rules: [Bossman]
  text: Controls constructs or mummies.
  flavour: His congregation is small, but it has been with him for centuries.

- name: Hexslinger
  group: Controllers
  side: Monsters
  role: Construct keeper
  rank: Controller
  icon: west-hexslinger
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1}
  rules: [Magus, Bossman]
  text: Controls constructs, and reloads their pistols.
  flavour: Nobody minded the fifth ace until it blinked.

- name: Hougoun
  group: Controllers
  side: Monsters
  role: Zombie keeper
  rank: Controller
  icon: west-hougoun
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1}
  rules: [Zombie Master, Bossman]
  text: One leads each group of zombies, and reloads their pistols. Anyone may take up the trade.
  flavour: The only boss in the territory who is never short of hands.

- name: Ygor
  aka: [Igor]
  group: Minions
  side: Monsters
  role: Assistant
  rank: Minion
  icon: west-ygor
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1}
  text: Serves a [[Mad Doctor]] or a [[Vampire]].
  mentions: [Mad Doctor, Vampire]
  flavour: Came west to dig for gold, and found steadier work six feet down.

- name: Vampire's Servant
  group: Minions
  side: Monsters
  role: Mortal retainer
  rank: Minion
  icon: west-servant
  stats: {Move: Normal, Level: Gunman, Lives: 1, Number: 1-3}
  attacks:
    - {name: Black Powder Gun, range: ranged, att: "-", def: "-"}
    - {name: Sword or Dagger, range: melee, att: "-", def: "-"}
  text: Acts alone, or by [[Group Movement]] with a [[Vampire]].
  mentions: [Vampire]
  flavour: Drives the wagon, signs for the boxes and wears a high collar.
