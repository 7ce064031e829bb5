- name: Gila
  stats: {Str: 6}
  rules:
    - Brood
    - Vulnerability (3 to Cold)  # expect: bad-parameter
  attacks:
    - {name: Brawl, str: 4}  # expect: derived-value
    - {name: Bite, str: 8}
- name: Little Gila
  stats: {Str: 4}
  rules: [Sharp Teeth]  # expect: derived-value
- name: Black Dog
  stats: {Str: 3}
  attacks:
    - {name: Bite, str: 7}  # expect: derived-value
- name: Demon
  stats: {Str: 5}
  rules:
    - Phobia (Fire)
    - Phobia  # expect: bad-parameter
- name: Mummy
  stats: {Str: 4}
  rules: [Hypnotism]  # expect: unknown-reference
- {name: Un-named Zombie, stats: {Str: 2}}
