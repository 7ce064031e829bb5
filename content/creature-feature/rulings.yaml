- name: How far a zombie moves
  group: Zombie Rulings
  about: [Shambling!, Un-named Zombie, Zombie With a Name, Bubbles Smart Zombie, Frank the Zombie Tank]
  unclear: Zombies roll to move, yet have a printed Mov that the Fast Zombie upgrade raises. All zombies are called slow, yet some lack that effect.
  ruling: A zombie moves 1D6", or 1D6+3" if fast; keep its Mov for anything else. It is [[Slow]] only if its profile says so.
  reminder: Roll to move, whatever its Mov.
  print_on: card

- name: Half of the zombies
  group: Zombie Rulings
  about: [Relentless!]
  unclear: Half of the zombies get a second action, but an odd number has no half. Nothing says how the rest of a zombie cast activates.
  ruling: Round the zombies’ second actions up. Models without [[Zombie Infection]] activate as usual.
  reminder: Half rounds up. Others activate as usual.

- name: Sneaking and gunfire
  group: Zombie Rulings
  about: [Shhh!, Brains!]
  unclear: Zombies react to any living model, even an ally. Sneaking doubles movement, which could mean its cost or its distance. Nobody is named to place the sound marker, and it has no direction or end.
  ruling: Each inch of sneaking costs two, and zombies react as usual if the Agi test fails. They never react to their own side. The zombie player places the [[Sound]] token; that zombie heads for the shooter, then discards it.
  reminder: Fail the Agi test, and zombies react as usual.

- name: Fallen zombies
  group: Zombie Rulings
  about: [Getting Back Up, Gotta Get 'Em in the Head]
  unclear: A prone zombie stays on the table with no Hits, and nothing says what it counts for.
  ruling: A prone zombie counts as out of play until it stands.

- name: A hero who turns
  group: Zombie Rulings
  about: [Infected Hero, Secretly Infected]
  unclear: Secretly Infected is played in the prologue, but is not labelled so. No scenario scores a hero who has become a zombie.
  ruling: Secretly Infected is a prologue event. For VP, a hero who turns counts as removed.
  reminder: A hero who turns scores as removed.
  print_on: card

- name: The strength of a horde
  group: Zombie Rulings
  about: [Horde, Small Zombie Horde, Large Zombie Horde, Zombie Herd]
  unclear: The printed Str of each horde seems to include its bonus already. No horde lists [[Zombie Infection]].
  ruling: Do not add a horde’s bonus again. Play hordes as printed, with Mov 3 and none of the rules of Zombie Infection.
  reminder: Hordes use Mov, and no zombie rules.
  print_on: card

- name: Attacks with only a Hit number
  group: Zombie Rulings
  about: [Un-named Zombie, Horde, Monster Hunter, Monster of the Week, Zombie With a Name]
  unclear: The zombie extras and the archetypes list Brawl and Bite without range, Str or notes.
  ruling: Brawl and Bite are melee attacks, as on the full profiles. Brawl is at Str and [[Stuns]]; Bite is at Str + 2.
  print_on: booklet

- name: Zombies with no morale
  group: Zombie Rulings
  about: [Bubbles Smart Zombie, Frank the Zombie Tank]
  unclear: Bubbles and Frank have Mor 0, and no rule covers that.
  ruling: Bubbles and Frank never take a Mor test or [[fear test]].
  reminder: Never takes a Mor or fear test.
  print_on: card

- name: When to roll
  group: Rulings on Play
  about: [Spawning Markers, "...or is it?", Lingering Hauntings, Getting Back Up]
  unclear: Rolls to spawn, return, stand up or shake off a haunting are made each turn or round, at no stated moment.
  ruling: Roll to spawn, return, stand up or recover once a round, as your own turn starts.
  reminder: Roll once a round.

- name: Building and breaking barricades
  group: Rulings on Play
  about: ["rule:Barricades"]
  unclear: The barricade rule asks for no material, though an event and a scenario supply it. Its attacks mention only windows, and have no Def to beat.
  ruling: Each barricade token needs material from an event or scenario. Doors are attacked like windows, against Def 3.
  reminder: Only events and scenarios give material.

- name: Clearing a jam
  group: Rulings on Play
  about: [Ammo Conservation, The Worst Possible Moment]
  unclear: The Worst Possible Moment jams a weapon, but only the optional Ammo Conservation says how to clear one. Firearms are not defined.
  ruling: A special action always clears a jam. A firearm is any gun, High-Tech or not.
  reminder: Any gun is a firearm, even High-Tech.

- name: How far you see in the dark
  group: Rulings on Play
  about: [Darkness]
  unclear: The darkness rule and its example stop sight after [[=dark-sight]], but its measuring steps say 8".
  ruling: Sight ends after [[=dark-sight]] of darkness.
  reminder: The limit is [[=dark-sight]], not 8".

- name: The size of a light
  group: Rulings on Play
  about: [Stationary Light, Torch Light]
  unclear: Lights reach [[=light-reach]] and [[=torch-reach]] from their source, but their templates go by the same figures, which could be diameters.
  ruling: A light’s reach is a radius. If you prefer diameters, cut each template out along its inner ring.
  reminder: Reach is a radius. Cut on the ring only if you prefer diameters.

- name: The shape of a beam
  group: Rulings on Play
  about: [Flashlight Beam, UV Flashlight Beam, Flashlight Cone]
  unclear: A flashlight’s beam is a teardrop in one place and a cone in another, and has no width.
  ruling: A beam is a teardrop, or the [[Flashlight Cone]] if you all agree. Either is [[=beam-width]] at its widest, which is our figure.
  reminder: A beam is a teardrop, [[=beam-width]] wide.

- name: Fear, horror and morale
  group: Rulings on Play
  about: [Fear Test]
  unclear: The original has fear tests, horror tests and morale checks, and its modifiers name only some of them.
  ruling: A horror test is a [[fear test]], taken on Mor. Modifiers to fear tests do not apply to a plain Mor test.
  reminder: Taken on Mor. Its modifiers do not apply to a plain Mor test.

- name: Items for the hunter
  group: Rulings on Effects
  about: [I Know Thy Weakness]
  unclear: One passage places a single [[Weapon of the Week]], another one for each hunter. Nothing says how items multiply or are collected, or whether late arrivals count.
  ruling: Place one weapon for each hunter, and one item for each vulnerable villain. Count one of each profile that can arrive later, spirits too. Base contact with a token gives a hero its gadget.
  reminder: Count one of each vulnerable profile that can arrive later, too.

- name: Not dead yet
  group: Rulings on Effects
  about: ["...or is it?"]
  unclear: A game ends when one side is wiped out, but a dead monster may be about to come back.
  ruling: Play on while a dead monster has a return left.
  reminder: Play on while it has a return left.

- name: A monster keeps its weakness
  group: Rulings on Effects
  about: [Monster of the Week]
  unclear: A Monster of the Week starts with a [[Phobia]] or a [[Vulnerability]], but is barred from trading away only the second.
  ruling: A Monster of the Week may trade away neither weakness.
  print_on: booklet

- name: Horns without a charge
  group: Rulings on Effects
  about: [Horns]
  unclear: Horned Charge has a Str only when its bearer charges.
  ruling: Horned Charge can be used only on a charge.
  reminder: Only on a charge.

- name: The Hit number of a bite
  group: Rulings on Effects
  about: [Sharp Teeth]
  unclear: A bite should hit like a new attack, less one, but the printed profiles do not follow that.
  ruling: Printed bites stand. A new character bites on 5+, and pays nothing for an attack that an effect grants.
  print_on: booklet

- name: Changing form while hurt
  group: Rulings on Effects
  about: ["rule:Alternate Form", Human Form, "Where-wolf?"]
  unclear: Damage carries over to an alternate form with fewer Hits, and the human form has no attack.
  ruling: A model cannot change form if that would leave it with no Hits. The human form has Brawl 4+ at Str 3.
  reminder: It cannot change form into 0 Hits.
  print_on: card

- name: Bases and growth
  group: Rulings on Effects
  about: [Organic Consumption, Amorphous]
  unclear: Amorphous bases have no size, growth has no limit, and Organic Consumption is written for an Abomination that has no profile.
  ruling: Amorphous bases are 25mm, with no limit to their number. Organic Consumption applies to any model that has it.
  reminder: Bases are 25mm, and unlimited.

- name: Aiming with the mind
  group: Rulings on Effects
  about: [Pyrokinesis]
  unclear: Pyrokinesis has no Hit number, and no profile has a line for it.
  ruling: Pyrokinesis hits on 4+.
  reminder: It hits on 4+.

- name: Kinds of vulnerability
  group: Rulings on Effects
  about: [Vulnerability]
  unclear: Three monsters are vulnerable to Cold, which Vulnerability does not list. Its first number is not given, nor how much invulnerability is lost.
  ruling: Vulnerability to Cold is allowed, and its item is the [[Cryogen Canister]]. The number starts at 3. Only attacks of the chosen kind ignore [[Invulnerable]].
  reminder: Invulnerable holds against other attacks.

- name: Paying for gadgets
  group: Rulings on Cards
  about: [Gadgets, Torch, Holy Symbol]
  unclear: Each gadget has a cost, with no word on what pays it.
  ruling: Add a gadget’s cost to the cast’s ratings; it counts towards a scenario’s limit. For any allowance that the [[Gadgets]] effect gives, follow the 7TV rulebook.
  print_on: booklet

- name: One bonus for a weakness
  group: Rulings on Cards
  about: [Silver Ammunition, Thermite Ammunition, Cryogen Canister, Holy Water]
  unclear: Silver, thermite, cryogen and holy water each have their own bonus against a weakness, and [[Vulnerability]] gives another.
  ruling: A weakness is a Vulnerability. Use the gadget’s figure, and do not add the Vulnerability’s bonus to it.
  reminder: Do not add Vulnerability as well.
  print_on: card

- name: The size of a blast
  group: Rulings on Cards
  about: [Cryogen Canister, Holy Water]
  unclear: The [[=blast-width]] blast of a canister or vial could be a radius or a diameter, and the throw has no range or limit.
  ruling: The blast template is [[=blast-width]] across. Take the throw’s range from [[Thrown]]. Each canister or vial is thrown once.
  reminder: One throw, [[=blast-width]] across.
  print_on: card

- name: Pushing a ghost
  group: Rulings on Cards
  about: [Neutron Pack]
  unclear: The Neutron Pack is said to affect only spirits, yet has Str 2 against solid targets and 0 against others. Its push has no rounding, and its mishap names no roll or unit.
  ruling: The Neutron Pack hurts solid targets and only moves [[Incorporeal]] ones. Round the push up. The mishap is a 1 to hit, and its fire falls within [[=neutron-range]].
  reminder: Round the push up.
  print_on: card

- name: The reach of ultraviolet
  group: Rulings on Cards
  about: [UV Flashlight]
  unclear: The UV Flashlight is shone at enemies within [[=phobia-range]], but frightens monsters within [[=beam-length]].
  ruling: The UV Flashlight frightens within [[=phobia-range]], like any other [[Phobia]], and lights [[=beam-length]].
  reminder: Fear reaches [[=phobia-range]], not [[=beam-length]].
  print_on: card

- name: Who plays an event, and when
  group: Rulings on Cards
  about: [Secret Passageway, Hidden Doorway]
  unclear: Secret Passageway and Hidden Doorway name no side, and no moment to play them.
  ruling: Either side may play Secret Passageway or Hidden Doorway, in its own turn.
  reminder: Either side may play it, in its own turn.
  print_on: card

- name: What counts as a monster
  group: Rulings on Cards
  about: [Alien, The Surprise Reveal, Peek-a-Boo, Loners Must Die, Ex-Virgins Must Die]
  unclear: Several events apply to a monster, and none defines one.
  ruling: A monster is any model with [[Alien (Monster)]].
  reminder: A monster has Alien (Monster).
  print_on: card

- name: Prices that do not add up
  group: Rulings on Profiles
  about: [Re-animated Golem, Mummified Egyptian, Romantic Vampire, Frank the Zombie Tank]
  unclear: Built from their archetypes, the Golem would cost 75 ratings, the Egyptian and the Vampire 80, and Frank 20.
  ruling: "Pay the printed prices: 85 for the Golem, the Egyptian or the Vampire, and 30 for Frank."
  print_on: booklet

- name: One effect too many
  group: Rulings on Profiles
  about: ["Where-wolf?"]
  unclear: The Where-wolf? has six additional effects, where its archetype allows five.
  ruling: The Where-wolf? keeps all six effects, at the printed price.
  print_on: booklet

- name: Hunting the Master
  group: Rulings on Profiles
  about: [The Master Vampire]
  unclear: The Master Vampire has the star quality of a [[Monster of the Week]] without being one, so no weapon is made to kill him.
  ruling: For the [[Weapon of the Week]], the Master Vampire counts as a Monster of the Week, as does any model with that star quality.
  reminder: Counts as a Monster of the Week.
  print_on: card

- name: Gila's light touch
  group: Rulings on Profiles
  about: [Gila]
  unclear: Gila has Str 6, but her Brawl is printed at Str 4. Her [[Energy Blast]] has no range.
  ruling: Gila brawls at Str 4, unless you all agree to raise it to 6. Take her blast’s range from the 7TV rulebook.
  reminder: Her blast has the rulebook’s range.
  print_on: card

- name: What hatches
  group: Rulings on Profiles
  about: [Little Gila]
  unclear: Gila’s eggs hatch a Godsmacka, which has no profile. Little Gila has one, but lacks a cost, a rank and attacks.
  ruling: An egg hatches a Little Gila, a free extra with Brawl 4+ at Str 4 and Bite 5+ at Str 6.
  print_on: booklet

- name: The Horror's tentacles
  group: Rulings on Profiles
  about: [The Horror from Hoboken]
  unclear: The Horror’s [[Tentacle Crush]] hits on 4+, where the trait says 5+.
  ruling: The Horror keeps 4+, as an improved attack.
  print_on: booklet

- name: Borrowed star qualities
  group: Rulings on Profiles
  about: [Making Their Own Luck, Unearthly Constitution]
  unclear: Making Their Own Luck and Unearthly Constitution are named on profiles, and never explained.
  ruling: Look both star qualities up in the 7TV rulebook.
  print_on: booklet

- name: Reading the grid
  group: Rulings on the House
  about: [Random Haunting Experiences]
  unclear: The haunting grid’s fourth column is headed differently from the fourth type. Items and contacts are promised in every column, but are not in them all.
  ruling: Match the grid’s columns to the types by position, and play it as printed.
  print_on: booklet

- name: The missing lady
  group: Rulings on the House
  about: [Lady in White]
  unclear: The Lady in White is on the haunting grid, but has no entry.
  ruling: The Lady in White uses the profile of the [[Forlorn Lover]].
  reminder: She has no profile of her own.

- name: Spirits in play
  group: Rulings on the House
  about: [Exploring the House, The Trickster, Vengeful Witch, Forlorn Lover]
  unclear: Spirits have no ratings or VP, and scenarios omit a haunting’s VP. The Trickster’s and the Witch’s Def 3/0 is unexplained, and the Lover’s [[Energy Blast]] has no attack line.
  ruling: Spirits cannot be hired and score nothing; a haunting’s VP count. Def 3/0 is 3 if solid, 0 if [[Incorporeal]]. The Lover uses the rulebook’s blast.
  reminder: Spirits score no VP, but hauntings may.

- name: Who runs the house
  group: Rulings on the House
  about: [Exploring the House]
  unclear: Spirits have no player, some hauntings have no clear victim, and heroes may start indoors.
  ruling: The villains run spirits; solo, each attacks the nearest hero. The statue tests all heroes in the room, and possession the one entering. Random victims come from the room. Rooms where heroes start are safe.
  reminder: The villains run spirits (solo, each attacks the nearest hero). Random victims come from the room.

- name: The Black Dog's bite
  group: Rulings on the House
  about: [Black Dog]
  unclear: The Black Dog’s Bite is printed at Str 7, where its Str of 3 would give 5. It makes one bite, but in what period is not said.
  ruling: The Black Dog bites once in each activation, at Str 7 unless you all agree to lower it to 5.
  reminder: One Bite an activation, at Str 7.
  print_on: card

- name: The Demon's other fear
  group: Rulings on the House
  about: [Demon]
  unclear: The Demon lists a second [[Phobia]] with no subject.
  ruling: Ignore the Demon’s second Phobia.
  print_on: booklet

- name: Small print of the haunting tables
  group: Rulings on the House
  about: [Spiritual Charlatanism, Haunting Contact]
  unclear: The pulleys cancel a flying effect that no spirit has by that name. The cat calls for two different tests. The chilling touch has an Agi modifier with no sign.
  ruling: The pulleys cancel [[Flyer]] and [[Hover]]. The entering hero takes a [[fear test]] for the cat. The chilling touch gives -1 Agi.
  reminder: Pulleys cancel Hover too, and the cat is a fear test.

- name: Who is cursed
  group: Rulings on the House
  about: [Voodoo Curse]
  unclear: The voodoo dolls do not say whom they curse, or what it takes to pull a pin.
  ruling: Each hero with a doll in the house is cursed. Pulling a pin takes a special action.
  reminder: One doll a hero, one action a pin.

- name: Heroes who do not make it
  group: Rulings on Scenarios
  about:
    - The Cabin in the Woods
    - The Break Down
    - The Summoning
    - Innocents Lost
    - ...and None Shall Survive!
    - Resupply Drop
  unclear: A star or co-star with a status scores for the enemy, but one that is removed is not mentioned.
  ruling: A model removed as a casualty counts as having a status.
  reminder: For VP, a removed model counts as having a status.

- name: Night at the cabin
  group: Rulings on Scenarios
  about: [The Cabin in the Woods]
  unclear: The Cabin in the Woods is set at night, but never calls for [[Darkness]].
  ruling: Play the cabin in the dark, with up to four agreed lights.
  reminder: Night means Darkness, with agreed lights.

- name: Starting the car
  group: Rulings on Scenarios
  about: [The Break Down]
  unclear: Starting the car scores in The Break Down, but there is no way to do it.
  ruling: The car starts when a hero carrying the [[Gas Can]] is in base contact with it.
  reminder: The car starts when the can’s carrier touches it.

- name: The pace of the ritual
  group: Rulings on Scenarios
  about: [The Summoning]
  unclear: The Summoning does not say how often a Magus may cast. It starts cultists in the circle, but has no profile for them.
  ruling: Each Magus casts at most once a round, so the ritual takes four rounds or more. Trading the tokens in takes no action. The cultists are the five Magi, whatever their profiles. A zombie casts with its extra action from [[Relentless!]]
  reminder: Any five models can be Magi, and each casts once a round. A zombie casts with its extra action.

- name: Ending the ritual
  group: Rulings on Scenarios
  about: [The Summoning]
  unclear: The casting circle’s size could be a radius. The Horror may cost ratings. Catatonic villains can never be wiped out, and nothing says when the summoning has been prevented.
  ruling: The circle is [[=circle-width]] across. The Horror is free and never [[Catatonic]], and its death ends the game. The summoning is prevented if the game ends without it.
  reminder: The circle is [[=circle-width]] across. The Horror is free, and its death ends the game.

- name: Six survivors
  group: Rulings on Scenarios
  about: [Innocents Lost]
  unclear: The set-up of Innocents Lost places six survivors, and its special rules give the heroes six civilians. A model that boards has left the table.
  ruling: The survivors and the civilians are the same six. A model aboard the helicopter is not a casualty.
  reminder: There are six civilians in all. A model aboard is not a casualty.

- name: Into the cemetery
  group: Rulings on Scenarios
  about: ["...and None Shall Survive!"]
  unclear: The heroes’ edge of the cemetery has no depth, and there is no rule for carrying a [[Page]].
  ruling: The heroes start within [[=edge-depth]] of their edge. A hero picks up a page in base contact as a free action, and drops it if killed.
  reminder: The heroes start within [[=edge-depth]], and pick up pages for free.

- name: Three markers or four
  group: Rulings on Scenarios
  about: [Resupply Drop]
  unclear: Resupply Drop places three spawning markers, but rolls for four. Zombies keep coming, with no last round.
  ruling: Roll for three markers, and end the game after round 8.
  reminder: Three markers, and eight rounds.

- name: Finding your weapon
  group: Rulings on Scenarios
  about: [Resupply Drop]
  unclear: In Resupply Drop, the heroes’ corner has no size. A cache returns a model’s weapon, but a model may own several or none, and a bite or a gadget may not be one.
  ruling: The heroes’ corner is a [[=corner-size]] square. Every attack on a profile but Brawl is a weapon; gadgets are kept. A cache returns one weapon of the finder’s choice, and a model that is missing none leaves it there.
  reminder: Even a Bite is a weapon. A hero that is missing none leaves the cache.
