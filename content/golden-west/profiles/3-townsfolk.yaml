- name: Sheriff
  group: The Town
  side: Townsfolk
  role: Leader of the posse
  rank: Posse
  icon: west-sheriff
  stats: {Move: Normal, Level: Shootist, Lives: 1, Number: 1}
  rules: [The Angry Posse, Bossman]
  text: Acts with the posse. If it breaks, add his own Fate Card to the deck; he fights on to the death.
  flavour: The warrant says dead or alive. It says nothing about both.

- name: Posse Member
  group: The Town
  side: Townsfolk
  role: Angry citizen
  rank: Posse
  icon: west-posse
  together: true
  stats: {Move: Normal, Level: Citizen, Lives: 1, Number: 8-10}
  rules: [The Angry Posse, Group Movement]
  attacks:
    - {name: Rifle, range: ranged, att: "-", def: "-"}
    - {name: Shotgun, range: ranged, att: "-", def: "-", notes: A few only}
  flavour: Back in the old country they had to make do with pitchforks.

- name: Bystander
  group: The Town
  side: Townsfolk
  role: Nervous citizen
  rank: Local
  icon: west-bystander
  together: true
  stats: {Move: Normal, Level: Citizen, Lives: 1, Number: Any}
  text: A profile of our own, run by the referee. Takes a [[Nerve Check]] whenever a critter comes within [[=nerve-range]].
  flavour: Moved out here for the quiet.

- name: Gunfighter
  group: The Town
  side: Townsfolk
  role: Hired gun
  rank: Hero
  icon: west-gunfighter
  stats: {Move: Normal, Level: Shootist, Lives: 1, Number: 1}
  attacks:
    - {name: Any Gun, range: ranged, att: "-", def: "-"}
    - {name: Knife, range: melee, att: "-", def: "-"}
  text: A player’s figure of our own making. Choose its guns from the rulebook.
  flavour: Has never before had to shoot the same man twice.

- name: Fiddler
  extends: Gunfighter
  role: Saloon musician
  icon: west-fiddler
  rules: [Fiddlin'/Pickin']
  text: A player’s figure of our own making. Needs an instrument.
  flavour: Has played to deader rooms than this.

- name: Sawbones
  extends: Gunfighter
  role: Barber and dentist
  icon: west-sawbones
  rules: [Doctorin']
  text: A player’s figure of our own making.
  flavour: Resents being asked for a second opinion by the deceased.

- name: Preacher
  extends: Gunfighter
  role: Circuit rider
  icon: west-preacher
  text: A player’s figure of our own making.
  flavour: When he buries a man, he expects it to be final.
