- name: Missing rolls for skulls
  about: [Skull Table]
  unclear: In our copy of the Skull Table, Animated Skull Face has no roll, and the last range is cut short after 11.
  ruling: Animated Skull Face is 9-10, and the Skull of the Headless One is 11-12.
  print_on: booklet

- name: Missing rolls for summoning
  about: [Campaign Summoning]
  unclear: Our copy of Campaign Summoning has rows for 1, 5 and 6 only.
  ruling: The Headless One ignores a summons on 2-5.
  print_on: booklet

- name: The last skull
  about: [Searching the Skulls, Skull Table]
  unclear: In about 35% of games, all twelve rolls on the Skull Table would miss the True Skull.
  ruling: If the True Skull has not turned up sooner, it is the last counter. Do not roll for it.
  reminder: The last counter is always his.

- name: False and dropped skulls
  about: [Searching the Skulls, Bearing the Skull]
  unclear: Nothing says what becomes of a false skull, or whether you roll again for the true one once it is dropped.
  ruling: Discard a false skull after its result. Never roll for a dropped True Skull.
  reminder: No skull is rolled for twice.

- name: How much terrain
  about: [Night of the Headless One]
  unclear: Players take turns placing terrain, with no total.
  ruling: Stop placing terrain when you both agree to.
  print_on: booklet

- name: Turns and rounds
  about: [A Fickle Servant]
  unclear: The Headless One arrives after a turn, but control of him changes after a round.
  ruling: The Headless One arrives, and control is rolled, once each player has had a turn.
  reminder: He arrives once both players have had a turn.

- name: Tied rolls
  about: [Night of the Headless One]
  unclear: The rolls for deployment, first turn and control of the Headless One can tie.
  ruling: When the players’ rolls tie, both roll again.
  reminder: Re-roll tied rolls.

- name: Between turns
  about: [A Fickle Servant]
  unclear: You control the Headless One in your own turn, but he may have to fight in your opponent’s.
  ruling: Whoever holds the Control Marker fights with the Headless One in both players’ turns.
  reminder: The marker’s holder fights with him in both turns.

- name: Changing sides
  about: [A Fickle Servant]
  unclear: The Headless One may change hands in the middle of a fight, and nothing says whether he counts towards a [[Rout Test]].
  ruling: If the Headless One changes hands, his fight with his new side ends; move him 1" away. He never counts towards a [[Rout Test]].
  reminder: If he joins the side he is fighting, move him 1" away. He never counts towards routing.

- name: Fetching his own skull
  about: [Searching the Skulls, The Headless One]
  unclear: The Headless One moves as one of your models, so he might search for his own skull or carry it off.
  ruling: The Headless One never picks up a skull.
  print_on: card

- name: Losing the trophy
  about: [Keeping the Skull, The Grisly Trophy, Campaign Summoning]
  unclear: An enemy can capture the skull in a later game, but nothing says who keeps it afterwards.
  ruling: After a later game, the warband that held the skull last keeps it.

- name: His swords
  about: [The Headless One]
  unclear: No rules are given for the Headless One’s enormous swords.
  ruling: The Headless One fights with two ordinary swords.
  reminder: His swords count as ordinary swords.
  print_on: card

- name: Rising again
  about: [Regenerate, Experience Awards]
  unclear: Nothing says where the Headless One regenerates, whose turns count, or how often a Hero can be rewarded for felling him.
  ruling: Roll to regenerate in both players’ turns. He returns where he fell. Each Hero earns the +2 only once a game.
  reminder: Roll in both turns; he rises where he fell.

- name: Who wins
  about: [Night of the Headless One]
  unclear: The winning leader is rewarded, but no winner is named, and the opposite edge is not defined.
  ruling: You win if you carry the skull off the edge where your enemy deployed, or if the other warband routs.
  reminder: The skull leaves by the enemy’s edge, and wins the game.
