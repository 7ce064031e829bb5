- name: The Night Freight Company
  side: Monsters
  icon: west-vampire
  text: An example cast of our own. The dead do the lifting, and the management handles complaints.
  scenarios: [Four Boxes for Mercy Gulch]
  members:
    - Vampire
    - Vampire Bride
    - {profile: Vampire's Servant, count: 2}
    - Hougoun
    - {profile: Zombie, count: 5, together: true}

- name: The Mercy Gulch Irregulars
  side: Townsfolk
  icon: west-sheriff
  text: An example cast of our own. Four who were still in the saloon at dusk, and the town behind them.
  scenarios: [Four Boxes for Mercy Gulch]
  members:
    - {profile: Gunfighter, gadgets: [Musket, Ironwood Bullets, Wooden Stakes, Steel Mirror]}
    - {profile: Preacher, gadgets: [Holy Symbol, Holy Water Flask, Wooden Stakes]}
    - {profile: Fiddler, gadgets: [Banjo or Guitar]}
    - {profile: Sawbones, gadgets: [Hosts and Sewing Kit, Wooden Club]}
    - {profile: Bystander, count: 6, together: true}
