- name: Placing two herds
  about: [Herd]
  text: >-
    Each member stands within [[=herd-gap]] of another of its herd, so a herd may string out. At set-up, keep
    different herds at least [[=herd-separation]] apart.
  size: [13in, 6in]
  ground: sand
  terrain:
    - {name: Scrub, at: [6.8in, 5in], size: [3in, 1.5in], smooth: true, label: "-"}
  figures:
    - {name: One, label: "-", letter: "1", side: Diseased, at: [1.4in, 4.484in]}
    - {name: Two, label: Herd 1, letter: "2", side: Diseased, at: [1.4in, 1.5in]}
    - {name: Three, label: "-", letter: "3", side: Diseased, at: [4.384in, 1.5in]}
    - {name: Four, label: "-", letter: "4", side: Diseased, at: [8.368in, 1.5in]}
    - {name: Five, label: Herd 2, letter: "5", side: Diseased, at: [11.352in, 1.5in]}
    - {name: Six, label: "-", letter: "6", side: Diseased, at: [10.9in, 3in]}
  lines:
    - {from: One, to: Two, length: "[[=herd-gap]]"}
    - {from: Two, to: Three, length: "[[=herd-gap]]"}
    - {from: Four, to: Five, length: "[[=herd-gap]]"}
    - {from: Three, to: Four, length: "[[=herd-separation]]", colour: red}

- name: A herd wanders
  about: [Herd Movement]
  text: >-
    You roll a 4, and the top of the numeral points east. With M 3, the herd goes 7" that way, and pays the hunter no heed.
  size: [13in, 7in]
  ground: sand
  terrain:
    - {name: Wreck, at: [6.6in, 5.9in], size: [3in, 1.4in], turn: -12, colour: brown, label: "-"}
  figures:
    - {name: Start, label: "-", side: Diseased, ghost: true, at: [3.2in, 2in]}
    - {side: Diseased, ghost: true, at: [1.9in, 3.1in]}
    - {side: Diseased, ghost: true, at: [3.3in, 3.8in]}
    - {name: End, label: "-", profile: Diseased One, at: [10.2in, 2in]}
    - {profile: Diseased One, at: [8.9in, 3.1in]}
    - {profile: Diseased One, at: [10.3in, 3.8in]}
    - {name: Hunter, icon: waste-stakers, colour: gold, at: [1.6in, 5.9in]}
  lines:
    - {from: Start, to: End, kind: move, length: 7in, offset: 0.9in, label: "4 + 3 = {length}"}

- name: A herd hunts
  about: [Blind Attack, Herd Movement]
  text: >-
    On a 6, the herd goes up to 9" straight at the closest healthy model. One member reaches the hunter after 6", and attacks at once.
  size: [13in, 7in]
  ground: sand
  terrain:
    - {name: Drums, at: [12in, 1.1in], size: [1.5in, 1.5in], label: "-"}
    - {name: Scrub, at: [2in, 6in], size: [3in, 1.5in], smooth: true, label: "-"}
  figures:
    - {name: Start, label: "-", side: Diseased, ghost: true, at: [2.6in, 2.4in]}
    - {side: Diseased, ghost: true, at: [2.2in, 4in]}
    - {side: Diseased, ghost: true, at: [1in, 3in]}
    - {name: End, label: "-", profile: Diseased One, at: [8.6in, 2.4in]}
    - {profile: Diseased One, at: [8.2in, 4in]}
    - {profile: Diseased One, at: [7in, 3in]}
    - {name: Closest, icon: waste-stakers, colour: gold, at: [9.59in, 2.4in]}
    - {name: Ignored, icon: waste-drifters, colour: red, at: [11.6in, 5.9in]}
  lines:
    - {from: Start, to: End, kind: move, length: 6in, offset: 0.9in}

- name: Brought up short
  about: [Shambling Fever]
  text: >-
    This herd should go 8", but a member touches the table’s edge after 5", and all three stop. Next round, re-roll any move that does not head inward.
  size: [13in, 5.4in]
  ground: sand
  zones:
    - {name: Table edge, edge: east, depth: 0.2in, colour: red}
  terrain:
    - {name: Crater, at: [2.2in, 2.7in], radius: 1.7in, label: "-"}
  figures:
    - {name: Start, label: "-", side: Diseased, ghost: true, at: [7.5in, 2.1in]}
    - {side: Diseased, ghost: true, at: [7in, 4.1in]}
    - {side: Diseased, ghost: true, at: [5.7in, 3.1in]}
    - {name: End, label: "-", profile: Diseased One, at: [12.5in, 2.1in]}
    - {profile: Diseased One, at: [12in, 4.1in]}
    - {profile: Diseased One, at: [10.7in, 3.1in]}
  lines:
    - {from: Start, to: End, kind: move, length: 5in, offset: 0.9in}

- name: Deploying round a corner
  about: [Deployment Ruler]
  text: >-
    You rolled 7 and your neighbour 5, so your zones overlap. Whoever deploys later keeps [[=enemy-gap]] from the other’s models.
  size: [22in, 11in]
  ground: sand
  zones:
    - {name: Yours, label: 'Rolled 7', edge: south, depth: 7in, colour: gold}
    - {name: Theirs, label: 'Rolled 5', edge: west, depth: 5in, colour: red}
  terrain:
    - {name: Scrub, at: [17in, 1.9in], size: [5in, 2.6in], smooth: true, label: "-"}
  figures:
    - {name: Rival, label: "-", icon: waste-drifters, colour: red, at: [3.6in, 5.6in]}
    - {icon: waste-drifters, colour: red, at: [2in, 6.6in]}
    - {name: Nearest, label: "-", icon: waste-stakers, colour: gold, at: [16.584in, 5.6in]}
    - {icon: waste-stakers, colour: gold, at: [18in, 7in]}
    - {icon: waste-stakers, colour: gold, at: [19.6in, 5.4in]}
  lines:
    - {from: Rival, to: Nearest, length: "[[=enemy-gap]]"}
