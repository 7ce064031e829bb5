- name: Late Events
  holds: events
  text: Keeps the new events together between episodes.
