# Words by which an army list is read, whatever its game. Letter case does not matter.

# A profile type with one of these in its name, and with numbers, is a weapon.
weapons: [weapon, weapons, attack, attacks, armament, gun, guns, arme, armes, waffe, waffen, arma, armas, armi]
# So is one that has such a column among several numbers, unless it is a model's.
ranges: [range, rng, portée, reichweite, alcance, gittata]
# Of these stats, the one that most units have gets boxes to tick.
hits: [wounds, health, hit points, hp, hits, w, hull points, hull]
# A unit's picture, by the first word of these that its role or keywords have. The last is for any other.
icons:
  - {icon: star, for: [leader, leaders, warlord, general]}
  - {icon: helicopter, for: [flyer, aircraft]}
  - {icon: car, for: [vehicle, transport, tank]}
  - {icon: west-claws, for: [monster, monsters, behemoth]}
  - {icon: casting, for: [wizard, psyker, priest, spell, manifestation]}
  - {icon: star, for: [hero, heroes, hq, character, commander]}
  - {icon: west-horseshoe, for: [cavalry, mounted]}
  - {icon: west-paw, for: [beast, beasts]}
  - {icon: gothic-tower, for: [fortification, terrain, scenery]}
  - {icon: gothic-swords, for: []}
# Each role takes the next of these.
colours: [red, blue, green, purple, brown, teal, orange, grey]
