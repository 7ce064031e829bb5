- name: Guardians
  type: Force
  deck: Forces
  icon: dead-guardians
  colour: teal
  cost: 300
  text: |-
    Field 300 points of guardians. Deploy each one square in from the map’s edge and next to another guardian.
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
    Field 100 points of monsters whose cards mention *spirit* or *zombie*. While the [[Portal]] is open, gain 100 points of [[Reinforcements]] each turn.
    You have [[Three Actions]] a turn.
    **To win,** kill all the [[Guardians]].
  flavour: Somebody left the door open, and they have told all their friends.
