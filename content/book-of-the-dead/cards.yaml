- name: Guardians
  type: Force
  deck: Forces
  icon: dead-guardians
  colour: teal
  cost: 300
  text: |-
    Field 300 points of guardians. Deploy them as one group, in the second ring of squares from the edge.
    You have [[Three Actions]] a turn.
    **To win,** find the [[Book]], use it to shut the [[Portal]] and clear the map of [[Deadites]].
  flavour: Armed, trained and about to be undone by reading aloud.

- name: Deadites
  type: Force
  deck: Forces
  icon: dead-deadites
  colour: red
  cost: 100
  text: |-
    Field 100 points of monsters whose cards mention *spirit* or *zombie*, on edge squares. From your first turn, gain 100 points of [[Reinforcements]] a turn while the [[Portal]] is open.
    You have [[Three Actions]] a turn.
    **To win,** kill all the [[Guardians]] and have a Deadite left.
  flavour: Somebody left the door open, and they have told all their friends.
