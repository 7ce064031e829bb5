- name: The Deadwright Detective Agency
  group: The Shows
  side: Heroes
  icon: clue
  rules: [McGuffin Snacks]
  scenarios:
    - The Cabin in the Woods
    - The Break Down
    - The Summoning
    - Innocents Lost
    - ...and None Shall Survive!
    - Resupply Drop
  members: [Not Quite an Attack Dog, The Questionably Hungry Youth, The Brain, The Jock, The Bombshell]
  text: >-
    Four school friends and a dog tour the country by van, pulling the masks off monsters. A few civilians
    usually tag along: where a scenario allows extras, hire them from the 7TV rulebook. Bring a van, if you mean to drive.
  flavour: Three of them have graduated.

- name: Interdimensional Consortium of Monsters
  group: The Shows
  side: Villains
  icon: bat
  rules: [Who Turned Off the Lights]
  members:
    - Re-animated Golem
    - Mummified Egyptian
    - Romantic Vampire
    - Where-wolf?
    - The See-Through Dude
    - Fish-Sticks
    - Bubbles Smart Zombie
    - Frank the Zombie Tank
  text: >-
    The trade union of the studio’s costume cupboard, lent out to whichever show needs a fright. The whole
    membership costs more than any scenario allows, so hire the ones that you can afford.
  flavour: No lurking after six without overtime.

- name: The Haunted House
  group: On Location
  side: Spirits
  icon: haunted-house
  rules: [Exploring the House, Building the House]
  members: []
  text: >-
    Add this cast to any game with a building of several rooms, alongside the villains or in their place. It
    costs no ratings, and its spirits appear only when a haunting calls for them.
  flavour: Period features throughout. Previous owners in residence.
