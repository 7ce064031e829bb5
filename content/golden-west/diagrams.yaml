- name: Too close for comfort
  about: [The Nervous Citizenry]
  text: >-
    The zombie has come within [[=nerve-range]] of the Bystander, who checks as a Citizen. The Gunfighter has not met it yet.
  size: [13in, 7in]
  ground: sand
  terrain:
    - {name: Street, path: "0 3.9in; 13in 3.3in", width: 3in, colour: grey, label: "-"}
    - {name: Store, at: [2.6in, 0.9in], size: [4in, 1.6in], label: "-"}
    - {name: Barrels, at: [11.7in, 0.8in], size: [1.6in, 1in], label: "-"}
  figures:
    - {name: Zombie, profile: Zombie, at: [1.8in, 4.2in]}
    - {name: Checks, profile: Bystander, at: [7.25in, 1.75in]}
    - {name: No check, profile: Gunfighter, at: [10.68in, 5.45in]}
  lines:
    - {from: Zombie, to: Checks, within: "[[=nerve-range]]"}
    - {from: Zombie, to: No check, length: 8in, beyond: "[[=nerve-range]]"}

- name: Two ways to lurch
  about: [Implacable, Construct]
  text: >-
    Both roll a 4 and a 3. The construct may turn between the dice, and rounds the corner. The mummy goes straight on, unless it is burning.
  size: [13in, 8.4in]
  ground: sand
  terrain:
    - {name: Stable, at: [2in, 1.1in], size: [3in, 1.9in], label: "-"}
    - {name: Cacti, at: [11.4in, 1.6in], radius: 1.1in, label: "-"}
  figures:
    - {name: Start, profile: Flesh Construct, at: [2.4in, 3.9in], ghost: true, label: "-"}
    - {name: Turn, profile: Flesh Construct, at: [6.4in, 3.9in], ghost: true, label: "-"}
    - {name: Construct, profile: Flesh Construct, at: [6.4in, 0.9in]}
    - {name: Tomb, profile: Aztec Mummy, at: [2.4in, 6.4in], ghost: true, label: "-"}
    - {name: Mummy, profile: Aztec Mummy, at: [9.4in, 6.4in]}
  lines:
    - {from: Start, to: Turn, kind: move, length: 4in, offset: -0.75in}
    - {from: Turn, to: Construct, kind: move, length: 3in, offset: -0.75in}
    - {from: Tomb, to: Mummy, kind: move, length: 7in, offset: -0.75in}

- name: Keeping the dead in hand
  about: [Zombie Master, Stupidity]
  text: >-
    Three zombies are within [[=control-range]] of their Hougoun. The fourth has strayed, and is uncontrolled.
  size: [18in, 8.6in]
  ground: sand
  terrain:
    - {name: Graves, at: [3in, 7.3in], size: [4.6in, 2in], label: "-"}
    - {name: Rocks, at: [16.7in, 3.8in], radius: 0.9in, label: "-"}
  figures:
    - {name: Hougoun, profile: Hougoun, at: [1.8in, 4in]}
    - {profile: Zombie, at: [9.6in, 0.9in]}
    - {profile: Zombie, at: [12.6in, 3.4in]}
    - {name: Obeys, profile: Zombie, at: [13.45in, 1.19in]}
    - {name: Strays, profile: Zombie, at: [16.37in, 7.5in]}
  lines:
    - {from: Hougoun, to: Obeys, length: 11in, within: "[[=control-range]]"}
    - {from: Hougoun, to: Strays, length: 14in, beyond: "[[=control-range]]", colour: red}

- name: Playing to the crowd
  about: [Fiddlin'/Pickin', Music Fascination]
  text: >-
    One roll charms, or fails to charm, both zombies within [[=music-range]]. The third is of their group, but out of earshot.
  size: [13in, 7in]
  ground: sand
  terrain:
    - {name: Porch, at: [1.4in, 3.5in], size: [2.6in, 6in], label: "-"}
    - {name: Cacti, at: [11.7in, 1.2in], radius: 0.9in, label: "-"}
  figures:
    - {name: Fiddler, profile: Fiddler, at: [1.7in, 3.5in]}
    - {name: First, profile: Zombie, at: [7.2in, 1.14in], label: "-"}
    - {name: Second, profile: Zombie, at: [7.9in, 2.7in], label: "-"}
    - {name: Too far, profile: Zombie, at: [10.4in, 5.74in]}
  lines:
    - {from: Fiddler, to: First, length: 5in, within: "[[=music-range]]"}
    - {from: Fiddler, to: Too far, length: 8in, beyond: "[[=music-range]]", colour: red}

- name: Back, you devil!
  about: [Flame Phobia, Silver Object Phobia, Threaten-a-Critter]
  text: >-
    The Sheriff thrusts a torch at a construct within [[=threat-reach]], and rolls a 2. It recoils [[=long-retreat]] straight back.
  size: [13in, 6in]
  ground: sand
  terrain:
    - {name: Fence, path: "6.5in 5.4in; 13in 5.1in", width: 0.3in, label: "-"}
    - {name: Cacti, at: [11.8in, 1in], radius: 0.8in, label: "-"}
  templates:
    - {template: Threat Circle, at: Sheriff, label: "-"}
  figures:
    - {name: Sheriff, profile: Sheriff, at: [3in, 3in]}
    - {name: Was, profile: Flesh Construct, at: [4.9in, 3in], ghost: true, label: "-"}
    - {name: Recoils, profile: Flesh Construct, at: [9.9in, 3in]}
  lines:
    - {from: Was, to: Recoils, kind: move, length: "[[=long-retreat]]", offset: 0.75in}
