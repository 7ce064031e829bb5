- name: Missing rolls for skulls
  about: [Skull Table]
  unclear: In our copy the biting skull has no roll, and the last range is cut short after 11.
  ruling: They are 9-10 and 11-12.

- name: Missing rolls for summoning
  about: [Campaign Summoning]
  unclear: Our copy has rows for 1, 5 and 6 only.
  ruling: He ignores you on 2-5.

- name: The last skull
  about: [Searching the Skulls, Skull Table]
  unclear: In about 35% of games, all twelve rolls would miss his skull.
  ruling: If it has not turned up by then, the last counter is the True Skull. Do not roll for it.

- name: False and dropped skulls
  about: [Searching the Skulls, Bearing the Skull]
  unclear: Nothing says what becomes of a false skull, or whether you roll again for the true one once it is dropped.
  ruling: Discard a false skull after its result. Never roll for a dropped True Skull.

- name: How much terrain
  about: [Night of the Headless One]
  unclear: Players take turns placing terrain, with no total.
  ruling: Stop when you both agree to.

- name: Turns and rounds
  about: [A Fickle Servant]
  unclear: He arrives after a turn, but control changes after a round.
  ruling: Both happen once each player has had a turn.

- name: Tied rolls
  about: [A Fickle Servant, Night of the Headless One]
  unclear: The rolls for control, deployment and first turn can tie.
  ruling: Roll again.

- name: Fetching his own skull
  about: [A Fickle Servant, Searching the Skulls]
  unclear: He moves as one of your models, so he might search for his own skull or carry it off.
  ruling: He never picks up a skull.

- name: Losing the trophy
  about: [Keeping the Skull, Campaign Summoning]
  unclear: An enemy can capture the skull in a later game, but nothing says who keeps it afterwards.
  ruling: The warband that held it last keeps it.

- name: His swords
  about: [The Headless One]
  unclear: No rules are given for enormous swords.
  ruling: Treat them as two ordinary swords.

- name: Rising again
  about: [Regenerate, Experience Awards]
  unclear: Nothing says where he returns, whose turns count, or how often a Hero can be rewarded for felling him.
  ruling: Roll in both players’ turns. He returns where he fell. Each Hero earns the +2 only once.

- name: Who wins
  about: [Night of the Headless One]
  unclear: The winning leader is rewarded, but no winner is named, and the opposite edge is not defined.
  ruling: Leave by the edge where your enemy deployed. You win if you carry the skull off, or if the other warband routs.
