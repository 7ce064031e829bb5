- name: Crypt Noises
  dice: D6
  rows:
    - {roll: 1-3, name: Dripping, text: Nothing happens.}
    - {roll: 4-5, name: Scraping, text: 'Move a [[Crypt Ghoul]] 3".'}
    - {roll: 6, name: Company, text: "Place a [[Crypt Ghoul]] on the north edge."}
