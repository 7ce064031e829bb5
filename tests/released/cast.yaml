name: The Night Watch
side: Heroes
members:
  - The Brain
  - {profile: The Jock, gadgets: [Torch]}
  - name: Otto
    archetype: Monster Hunter
    adds: {Str: 2, Int: 3, Def: 2, Mov: -2}
    attacks: [Pistol]
    improve: {Pistol: 1}
