- name: Event Box
  holds: events
  text: Keeps the new events together between episodes.
