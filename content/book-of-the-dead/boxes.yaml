- name: Card Box
  holds: [Forces, Passages]
  icon: dead-book
  text: Keeps the cards shut away between readings.
