- name: Diseased One
  aka: [Diseased Ones]
  side: Diseased
  role: Herd member
  icon: waste-diseased
  stats: {AP: 3, M: 3, S: "-", F: 1, P: 2, N: 3, W: 2, R: "-"}
  rules: [Shambling Fever, Blind Attack]
  together: true
  text: No player controls its [[Herd]].
  flavour: Not a zombie. It would tell you so itself, if it could remember how.
