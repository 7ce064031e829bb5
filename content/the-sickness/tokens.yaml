- name: Diseased Counter
  label: Diseased
  shape: circle
  size: 25mm
  icon: waste-diseased
  colour: green
  copies: 18
  numbered: true
  back: {label: Body, icon: waste-body, colour: black}
  text: Stands in for a [[Diseased One]]. The back marks its body; turn it over to see its herd.

- name: Herd Marker
  label: Herd
  shape: hex
  size: 25mm
  icon: waste-herd
  colour: green
  copies: 6
  numbered: true
  text: Travels with a [[Herd]], and stays where its last member falls.

- name: Base Camp
  shape: square
  size: 1in
  icon: waste-camp
  colour: gold
  copies: 4
  numbered: true
  text: One for each player. It marks your deployment zone, and has no effect.

- name: Tech
  shape: square
  size: 1in
  icon: waste-tech
  colour: teal
  copies: 3
  numbered: true
  text: Travels with its carrier. Only the [[Reclaimers]] can take it, from the body.

- name: Healthy Body
  label: Healthy
  shape: circle
  size: 25mm
  icon: waste-fallen
  colour: bone
  copies: 12
  text: Lies where a character was killed.

- name: Burned
  shape: hex
  size: 25mm
  icon: waste-burned
  colour: orange
  copies: 6
  text: Goes on the marker of a dead herd that the [[Stakers]] have set alight.

- name: Looted
  shape: square
  size: 1in
  icon: waste-loot
  colour: brown
  copies: 18
  text: Marks a body that the [[Drifters]] have searched.

- name: Organ
  shape: square
  size: 1in
  icon: waste-organ
  colour: purple
  copies: 12
  text: Marks a body that the [[Stitchers]] have harvested.

- name: Fever Token
  label: Fever
  shape: hex
  size: 25mm
  icon: waste-sick
  colour: red
  copies: 6
  text: Stays with a [[Sick]] model for the rest of the game.

- name: Score Token
  label: 1 RU
  shape: circle
  size: 25mm
  icon: waste-scrap
  colour: grey
  copies: 28
  back: {label: 5 RU, icon: waste-hoard, colour: gold}
  text: Counts your [[RU]], as one on the front and five on the back.

- name: Round Marker
  label: Round
  shape: circle
  size: 25mm
  icon: hourglass
  colour: black
  text: Moves along the scenario’s track of six rounds.
