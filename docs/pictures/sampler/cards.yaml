- name: Fireball
  type: Spell
  deck: Spells
  cost: 3
  icon: fire
  colour: red
  text: Deal **3 damage** to one target that you can see.
  flavour: Stand well back.
- {name: Fog, type: Spell, deck: Spells, cost: 1, icon: mists, copies: 39, text: No one may shoot this round.}
