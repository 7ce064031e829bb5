- name: Stakers
  type: Warband objective
  deck: Objectives
  icon: waste-stakers
  colour: gold
  text: |-
    **+3 [[RU]]** for each [[Herd]] you wipe out.
    **+1 RU** for burning its [[Bodies]]. In base contact with them, spend 1 [[Action Point]] to burn the whole herd, and mark it [[Burned]].
    **-1 RU** whenever you start a fight with anyone healthy.
  flavour: The herds are a day’s walk from your well. Your hunters mean to keep it that way.

- name: Reclaimers
  type: Warband objective
  deck: Objectives
  icon: waste-reclaimers
  colour: teal
  text: |-
    Three of your own caught the fever and wandered off, each with a piece of [[Tech]].
    **+5 [[RU]]** for each piece you recover. You cannot recover one from a [[Burned]] body.
  flavour: You tied good knots. Not good enough. Fight if you must, but you came for the hardware.

- name: Drifters
  type: Warband objective
  deck: Objectives
  icon: waste-drifters
  colour: red
  text: |-
    **+1 [[RU]]** for each kill, healthy or not.
    **+2 RU** for each [[Healthy Body]] you loot.
    When you loot a diseased body, roll on [[Looting the Diseased]].
    Mark each body you search as [[Looted]].
  flavour: Some trespassers shuffle and some run. The runners have better boots.

- name: Stitchers
  type: Warband objective
  deck: Objectives
  icon: waste-stitchers
  colour: purple
  text: |-
    **+4 [[RU]]** for each [[Healthy Body]] you harvest. In base contact with it, spend 1 [[Action Point]] to take an [[Organ]]. A body yields only one.
    **-2 RU** whenever a [[Diseased One]] hits one of your models.
  flavour: The cool box is nearly full and must stay clean. Still, there is always room for a kidney.
