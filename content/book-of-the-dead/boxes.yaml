- name: Loose Leaves
  group: Map and Box
  icon: dead-book
  text: Keep shut between readings.
