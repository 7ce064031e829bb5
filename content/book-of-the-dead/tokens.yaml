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
  label: +100
  shape: hex
  size: 25mm
  icon: dead-surge
  colour: red
  copies: 3
  text: Reminds the [[Deadites]] of 100 extra points. Discard it after their next turn.

- name: Madness
  label: Insane
  shape: circle
  size: 25mm
  icon: dead-insane
  colour: green
  copies: 3
  text: Marks a reader who has gone [[Insane]].

- name: Action Token
  label: Action
  shape: circle
  size: 25mm
  icon: dead-action
  colour: teal
  copies: 12
  text: Serves as the base game’s token of the same name.
