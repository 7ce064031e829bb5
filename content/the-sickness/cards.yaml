- name: Stakers
  type: Warband objective
  deck: Objectives
  icon: waste-stakers
  colour: gold
  text: |-
    **+3 [[RU]]** when you kill the last member of a [[Herd]].
    **+1 RU** for each dead herd you burn. In base contact with any of its [[Bodies]], spend 1 [[Action Point]] to mark the whole herd [[Burned]].
    **-1 RU** whenever you start a fight with anyone healthy.
  flavour: The herds are a day’s walk from your well. Your hunters mean to keep it that way.

- name: Reclaimers
  type: Warband objective
  deck: Objectives
  icon: waste-reclaimers
  colour: teal
  text: |-
    Three of your own caught the fever and wandered off, each with a piece of [[Tech]].
    **+5 [[RU]]** for each piece you recover. In base contact with its carrier’s body, spend 1 [[Action Point]] to take it, unless that herd is [[Burned]].
  flavour: You tied good knots. Not good enough. Fight if you must, but you came for the hardware.

- name: Drifters
  type: Warband objective
  deck: Objectives
  icon: waste-drifters
  colour: red
  text: |-
    **+1 [[RU]]** for each model you kill.
    **+2 RU** for each [[Healthy Body]] you loot. For a diseased body, roll on [[Looting the Diseased]] instead.
    To loot a body, spend 1 [[Action Point]] in base contact and mark it [[Looted]]. Each is looted only once.
  flavour: Some trespassers shuffle and some run. The runners have better boots.

- name: Stitchers
  type: Warband objective
  deck: Objectives
  icon: waste-stitchers
  colour: purple
  text: |-
    **+4 [[RU]]** for each [[Healthy Body]] you harvest. In base contact with it, spend 1 [[Action Point]] and mark it with an [[Organ]]. A body yields only one.
    **-2 RU** whenever a [[Diseased One]] hits one of your models.
  flavour: The cool box is nearly full and must stay clean. Still, there is always room for a kidney.
