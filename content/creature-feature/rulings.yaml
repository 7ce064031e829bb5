- name: How far a zombie moves
  group: Zombie Rulings
  about: [Shambling!, Un-named Zombie]
  unclear: Zombies roll to move, yet have a printed Mov that the fast upgrade raises. All are called slow, yet some lack that effect.
  ruling: Roll 1D6", or 1D6+3" for a fast zombie, and keep the printed Mov for anything else. A zombie is [[Slow]] only if its profile says so.

- name: Half of the zombies
  group: Zombie Rulings
  about: [Relentless!]
  unclear: An odd number of zombies has no half.
  ruling: Round up.

- name: Sneaking and gunfire
  group: Zombie Rulings
  about: [Shhh!, Brains!]
  unclear: Sneaking doubles movement, which could mean its cost or its distance. Nobody is named to place the sound marker, and it has no direction or end.
  ruling: Each inch costs two, and zombies react as usual if the Agi test fails. The zombie player places the [[Sound]] token; that zombie heads for the shooter, then discards it.

- name: The strength of a horde
  group: Zombie Rulings
  about: [Horde]
  unclear: The printed Str of each horde seems to include its bonus already. No horde lists [[Zombie Infection]].
  ruling: Do not add the bonus again. Play hordes as printed, with Mov 3 and none of that effect’s rules.

- name: Attacks with only a Hit number
  group: Zombie Rulings
  about: [Un-named Zombie, Horde, Monster Hunter, Monster of the Week, Zombie With a Name]
  unclear: The zombie extras and the archetypes list their attacks without range, Str or notes.
  ruling: As on the full profiles, both are melee attacks. Brawl is at Str and [[Stuns]]; Bite is at Str + 2.

- name: Zombies with no morale
  group: Zombie Rulings
  about: [Bubbles Smart Zombie, Frank the Zombie Tank]
  unclear: Both have Mor 0, and no rule covers that.
  ruling: They never take a Mor test or [[fear test]].

- name: Building and breaking barricades
  group: Rulings on Play
  about: ["rule:Barricades"]
  unclear: The rule asks for no material, though an event and a scenario supply it. Attacks mention only windows, and there is no Def to attack.
  ruling: Each token needs material from an event or scenario. Doors are attacked like windows. Use Def 3.

- name: Clearing a jam
  group: Rulings on Play
  about: [The Worst Possible Moment, Ammo Conservation]
  unclear: The event jams a weapon, but only an optional rule says how to clear one.
  ruling: A special action always clears it.

- name: How far you see in the dark
  group: Rulings on Play
  about: [Darkness]
  unclear: The rule and its example stop sight after [[=dark-sight]] of darkness, but the measuring steps say 8".
  ruling: Use [[=dark-sight]].

- name: The size of a light
  group: Rulings on Play
  about: [Stationary Light, Torch Light]
  unclear: Lights reach [[=light-reach]] and [[=torch-reach]] from their source, but their templates go by the same figures, which could be diameters.
  ruling: They are radii. If you prefer diameters, cut each template out along its inner ring.

- name: The shape of a beam
  group: Rulings on Play
  about: [Standard Flashlight, UV Flashlight]
  unclear: The beam is a teardrop in one place and a cone in another, and has no width.
  ruling: Use a teardrop, or a cone if you all agree. Either is [[=beam-width]] at its widest, which is our figure.

- name: Fear, horror and morale
  group: Rulings on Play
  about: [Fear Test]
  unclear: The original has fear tests, horror tests and morale checks, and its modifiers name only some of them.
  ruling: A horror test is a [[fear test]], taken on Mor. Modifiers to fear tests do not apply to a plain Mor test.

- name: Items for the hunter
  group: Rulings on Effects
  about: [I Know Thy Weakness]
  unclear: One passage places a single [[Weapon of the Week]], another one for each hunter. Nothing says how items multiply or are collected.
  ruling: Place one weapon for each hunter, and one item for each vulnerable villain. Base contact with a token gives a hero its gadget.

- name: Not dead yet
  group: Rulings on Effects
  about: ["...or is it?"]
  unclear: A game ends when one side is wiped out, but a dead monster may be about to come back.
  ruling: Play on while it has a return left. Any model with this star quality counts as a [[Monster of the Week]] for the weapon made to kill it.

- name: A monster keeps its weakness
  group: Rulings on Effects
  about: [Monster of the Week]
  unclear: The archetype starts with a [[Phobia]] or a [[Vulnerability]], but bars you from trading away only the second.
  ruling: You may trade away neither.

- name: Horns without a charge
  group: Rulings on Effects
  about: [Horns]
  unclear: The attack has a Str only when its bearer charges.
  ruling: It can be used only then.

- name: The Hit number of a bite
  group: Rulings on Effects
  about: [Sharp Teeth]
  unclear: A bite should hit like a new attack, less one, but the printed profiles do not follow that.
  ruling: Printed numbers stand. A new character bites on 5+, and pays nothing for an attack that an effect grants.

- name: Changing form while hurt
  group: Rulings on Effects
  about: ["rule:Alternate Form"]
  unclear: Damage carries over to a form with fewer Hits, and the human form has no attack.
  ruling: A model cannot change form if that would leave it with no Hits. The human form has Brawl 4+ at Str 3.

- name: Bases and growth
  group: Rulings on Effects
  about: [Amorphous, Organic Consumption]
  unclear: The bases have no size, growth has no limit, and the eating rule is written for an Abomination that has no profile.
  ruling: Use 25mm bases, with no limit. The rule applies to any model that has it.

- name: Aiming with the mind
  group: Rulings on Effects
  about: [Pyrokinesis]
  unclear: The attack has no Hit number, and no profile has a line for it.
  ruling: It hits on 4+.

- name: Kinds of vulnerability
  group: Rulings on Effects
  about: [Vulnerability]
  unclear: Three monsters are vulnerable to Cold, which is not on the list. The first number is not given, nor how much invulnerability is lost.
  ruling: Cold is allowed, and its item is the [[Cryogen Canister]]. The number starts at 3. Only attacks of the chosen kind ignore [[Invulnerable]].

- name: Paying for gadgets
  group: Rulings on Cards
  about: [Gadgets, Torch, Holy Symbol]
  unclear: Each gadget has a cost, with no word on what pays it.
  ruling: Add a gadget’s cost to the cast’s ratings; it counts towards a scenario’s limit. For any allowance that the [[Gadgets]] effect gives, follow the 7TV rulebook.

- name: One bonus for a weakness
  group: Rulings on Cards
  about: [Silver Ammunition, Thermite Ammunition, Cryogen Canister, Holy Water]
  unclear: These gadgets have their own bonus against a weakness, and [[Vulnerability]] gives another.
  ruling: A weakness is a Vulnerability. Use the gadget’s figure, and do not add the other.

- name: The size of a blast
  group: Rulings on Cards
  about: [Cryogen Canister, Holy Water]
  unclear: The [[=blast-width]] blast could be a radius or a diameter, and the throw has no range.
  ruling: The template is [[=blast-width]] across. Take the range from [[Thrown]].

- name: Pushing a ghost
  group: Rulings on Cards
  about: [Neutron Pack]
  unclear: The pack is said to affect only spirits, yet has Str 2 against solid targets and 0 against others. Its push has no rounding, and its mishap names no roll or unit.
  ruling: It hurts solid targets and only moves [[Incorporeal]] ones. Round the push up. The mishap is a 1 to hit, and its fire falls within [[=neutron-range]].

- name: The reach of ultraviolet
  group: Rulings on Cards
  about: [UV Flashlight]
  unclear: It is shone at enemies within [[=phobia-range]], but frightens monsters within [[=beam-length]].
  ruling: It frightens within [[=phobia-range]], like any other [[Phobia]], and lights [[=beam-length]].

- name: Who plays an event, and when
  group: Rulings on Cards
  about: [Secret Passageway, Hidden Doorway, Secretly Infected]
  unclear: The passageway and doorway name no side. The infection is played in the prologue, but is not labelled so.
  ruling: Either side may play the first two. The third is a prologue event.

- name: What counts as a monster
  group: Rulings on Cards
  about: [Alien]
  unclear: Events never define one.
  ruling: Any model with [[Alien (Monster)]].

- name: Prices that do not add up
  group: Rulings on Profiles
  about: [Re-animated Golem, Mummified Egyptian, Romantic Vampire, Frank the Zombie Tank]
  unclear: Built from their archetypes, these would cost 75, 80, 80 and 20 ratings.
  ruling: Pay the printed 85, 85, 85 and 30.

- name: One effect too many
  group: Rulings on Profiles
  about: ["Where-wolf?"]
  unclear: It has six additional effects, where its archetype allows five.
  ruling: It keeps all six, at the printed price.

- name: Gila's light touch
  group: Rulings on Profiles
  about: [Gila]
  unclear: She has Str 6, but her Brawl is printed at Str 4. Her [[Energy Blast]] has no range.
  ruling: Keep Str 4, unless you all agree to raise it to 6. Take the range from the 7TV rulebook.

- name: What hatches
  group: Rulings on Profiles
  about: [Little Gila]
  unclear: The eggs hatch a Godsmacka, which has no profile. The hatchling that does have one lacks a cost, a rank and attacks.
  ruling: They are one creature, a free extra. It has Brawl 4+ at Str 4 and Bite 5+ at Str 6.

- name: The Horror's tentacles
  group: Rulings on Profiles
  about: [The Horror from Hoboken]
  unclear: Its [[Tentacle Crush]] hits on 4+, where the trait says 5+.
  ruling: Keep 4+, as an improved attack.

- name: Borrowed star qualities
  group: Rulings on Profiles
  about: [Making Their Own Luck, Unearthly Constitution]
  unclear: Both are named on a profile and never explained.
  ruling: Look them up in the 7TV rulebook.

- name: Reading the grid
  group: Rulings on the House
  about: [Random Haunting Experiences]
  unclear: The fourth column is headed differently from the fourth type. Items and contacts are promised in every column, but are not in them all.
  ruling: Match columns to types by position, and play the grid as printed.

- name: The missing lady
  group: Rulings on the House
  about: [Lady in White]
  unclear: She is on the grid, but has no entry.
  ruling: Use the [[Forlorn Lover]].

- name: Spirits in play
  group: Rulings on the House
  about: [Exploring the House, The Trickster, Vengeful Witch, Forlorn Lover]
  unclear: Spirits have no ratings or VP, scenarios omit a haunting’s VP, Def 3/0 is unexplained, and one [[Energy Blast]] has no attack line.
  ruling: Spirits cannot be hired and score nothing; a haunting’s VP count. Def is 3 if solid, 0 if [[Incorporeal]]. Use the rulebook’s blast.

- name: Who runs the house
  group: Rulings on the House
  about: [Exploring the House]
  unclear: Spirits have no player, and some results no clear victim.
  ruling: The villains run spirits; solo, each attacks the nearest hero. The statue tests all heroes in the room, and possession the one entering. Random victims come from the room.

- name: The Black Dog's bite
  group: Rulings on the House
  about: [Black Dog]
  unclear: Its Bite is printed at Str 7, where its Str of 3 would give 5. It makes one bite, but in what period is not said.
  ruling: Keep Str 7, unless you all agree to lower it to 5. It may bite once in each activation.

- name: The Demon's other fear
  group: Rulings on the House
  about: [Demon]
  unclear: It lists a second [[Phobia]] with no subject.
  ruling: Ignore it.

- name: Small print of the haunting tables
  group: Rulings on the House
  about: [Spiritual Charlatanism, Haunting Contact]
  unclear: The pulleys cancel a flying effect that no spirit has by that name. The cat calls for two different tests. The chilling touch has an Agi modifier with no sign.
  ruling: The pulleys cancel [[Flyer]] and [[Hover]]. The entering hero takes a [[fear test]] for the cat. The touch gives -1 Agi.

- name: Who is cursed
  group: Rulings on the House
  about: [Voodoo Curse]
  unclear: The dolls do not say whom they curse, or what it takes to pull a pin.
  ruling: Each hero with a doll in the house is cursed. Pulling a pin takes a special action.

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

- name: Night at the cabin
  group: Rulings on Scenarios
  about: [The Cabin in the Woods]
  unclear: The episode is set at night, but never calls for [[Darkness]].
  ruling: Play in the dark, with agreed lights.

- name: Starting the car
  group: Rulings on Scenarios
  about: [The Break Down]
  unclear: Starting the car scores, but there is no way to do it.
  ruling: It starts when the [[Gas Can]] reaches it.

- name: Ending the ritual
  group: Rulings on Scenarios
  about: [The Summoning]
  unclear: The circle’s size could be a radius. The Horror may cost ratings. Catatonic villains can never be wiped out, and nothing says when the summoning has been prevented.
  ruling: The circle is [[=circle-width]] across. The Horror is free and never [[Catatonic]], and its death ends the game. The summoning is prevented if the game ends without it.

- name: Six survivors
  group: Rulings on Scenarios
  about: [Innocents Lost]
  unclear: The set-up places six survivors, and the special rules give the heroes six civilians.
  ruling: They are the same six.

- name: Into the cemetery
  group: Rulings on Scenarios
  about: ["...and None Shall Survive!"]
  unclear: The heroes’ starting edge has no depth, and there is no rule for carrying a [[Page]].
  ruling: Start within [[=edge-depth]] of the edge. A hero picks up a page in base contact as a free action, and drops it if killed.

- name: Three markers or four
  group: Rulings on Scenarios
  about: [Resupply Drop]
  unclear: Three spawning markers are placed, but four are rolled for. Zombies keep coming, with no last round.
  ruling: Roll for three, and end the game after round 8.

- name: Finding your weapon
  group: Rulings on Scenarios
  about: [Resupply Drop]
  unclear: The heroes’ corner has no size. A cache returns a model’s weapon, but a model may own several or none.
  ruling: Use a [[=corner-size]] square. A cache returns one weapon of the finder’s choice; a model that is missing none leaves it there.
