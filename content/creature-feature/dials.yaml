- name: Round Dial
  label: Round
  values: 1-8
  icon: hourglass
  colour: orange
  text: Turn it as each round begins, in an episode that ends after round 8.
