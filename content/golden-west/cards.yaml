- name: Fate Card
  type: Activation
  deck: Fate
  icon: west-horseshoe
  each: figure
  copies: 16
  text: This figure or group acts now.

- name: Resurrection Card
  type: Resurrection
  deck: Fate
  icon: west-rising-hand
  colour: purple
  each: figure
  with: [Resurrection]
  per: 5
  copies: 10
  text: >-
    Erase one of this critter’s Serious Wounds. If it has none, count this card against a Dead
    result: the first card is an extra action card, and the second erases the result. If the
    [[Joker]] comes first, the critter dies. Set this card aside.
  mentions: [Joker]

- name: Pack Card
  type: Activation
  deck: Fate
  icon: west-paw
  copies: 2
  text: >-
    The whole wolf pack runs 3D6 inches together, in a straight line. Put one of these cards in
    the deck for each pack.

- name: Joker
  type: End of turn
  deck: Fate
  icon: west-joker
  colour: black
  text: >-
    The turn ends. Any critter that had cards in the deck for a Dead result, and has not erased it,
    dies. Add any [[Resurrection Card|Resurrection Cards]] for this turn’s wounds, and shuffle.
  mentions: [Resurrection Card]

- name: Action Card
  type: Extra action
  deck: Fate
  icon: pistol
  colour: gold
  copies: 4
  text: >-
    Use this as one of the base game’s [[Extra Action Cards]], so that every back in the deck
    matches.
  Stands for: _________________________
