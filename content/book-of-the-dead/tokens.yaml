- name: Book
  shape: square
  size: 1in
  icon: dead-book
  colour: gold
  text: Travels with its holder, or lies in the square where it fell.

- name: Victim
  aka: [Victims]
  shape: circle
  size: 25mm
  icon: cultist
  colour: bone
  copies: 12
  numbered: true
  text: A cultist on the way home. It follows the base game’s rules for victims.

- name: Portal
  label: Open
  shape: hex
  size: 40mm
  icon: dead-portal
  colour: purple
  back: {label: Shut, icon: dead-portal-shut, colour: black}
  text: Stays off the map, open side up to begin with.

- name: Surge
  shape: hex
  size: 25mm
  icon: dead-surge
  colour: red
  copies: 3
  text: The [[Deadites]] discard it for 100 extra points of [[Reinforcements]], even if the portal is shut.

- name: Madness
  shape: circle
  size: 25mm
  icon: dead-insane
  colour: green
  text: Marks the reader while it is [[Insane]].

- name: Action Token
  label: Action
  shape: circle
  size: 25mm
  icon: dead-action
  colour: teal
  copies: 12
  text: Six for each side. Give and clear them as in the rulebook.
