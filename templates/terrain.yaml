# The kinds of terrain that base/terrain.j2 draws, and the words for each in a name or an icon's name.
# A plural in s or es is understood. `flat` kinds lie under zones and the grid.
# A word in `always` decides wherever it stands; otherwise the last known word does.
woods:
  words: [wood, woodland, forest, copse, grove, orchard, trees, thicket, jungle, spinney, bois, forêt, wald, bosque]
tree: {words: [oak, elm, willow, arbre, baum, árbol]}
pines: {words: [pine, fir, conifer, spruce]}
deadwood: {words: [snag, stump]}
scrub: {words: [bush, shrub, brush, bramble, undergrowth, cactus, cacti, gorse]}
hedge: {words: [hedgerow, bocage, haie, hecke]}
water:
  flat: true
  colours: [blue]
  words: [river, stream, creek, brook, lake, pond, pool, sea, canal, moat, ford, lagoon, rivière, lac, fluss, bach, río, lago]
marsh: {flat: true, words: [swamp, bog, fen, mire, reed, mud, marais, sumpf, pantano]}
road:
  flat: true
  words: [track, trail, path, lane, street, drive, driveway, alley, route, chemin, straße, weg, camino]
highway: {flat: true, words: [motorway, freeway, tarmac, asphalt, runway]}
rails: {flat: true, words: [rail, railway, railroad, tramway]}
bridge: {words: [footbridge, jetty, pier, dock, boardwalk, porch, platform, pont, brücke, puente]}
field: {flat: true, words: [crop, corn, cornfield, wheat, garden, vineyard, champ, feld, campo]}
hill: {flat: true, words: [hillock, mound, ridge, knoll, mesa, dune, barrow, bluff, colline, hügel, colina]}
crater: {flat: true, words: [pit, hole, sinkhole, foxhole]}
grass: {flat: true, words: [meadow, lawn, pasture, clearing]}
sand: {flat: true, words: [dirt, desert, beach, gravel, yard]}
snow: {flat: true, words: [ice, snowdrift]}
paving: {flat: true, words: [plaza, cobble, courtyard, pavement, forecourt, flagstone]}
floor: {flat: true, words: [floorboard, room, indoors]}
building:
  words: [house, farmhouse, cabin, cottage, hut, shack, shed, barn, stable, store, shop, saloon, inn, tavern, hotel, bank,
          church, chapel, temple, tower, keep, mill, windmill, station, warehouse, factory, garage, manor, mansion, hall,
          jail, office, school, bunker, maison, haus, casa]
tomb: {words: [crypt, mausoleum, vault, sarcophagus]}
ruin: {always: [ruined, ruin, ruins], words: [ruine, ruina]}
wall: {words: [rampart, parapet, sandbag, mur, mauer, muro]}
fence: {words: [railing, palisade, stockade, corral, paddock, barricade, zaun]}
rocks: {words: [rock, boulder, stone, rubble, crag, outcrop, scree, debris, rocher, felsen, roca]}
graves: {words: [grave, gravestone, headstone, tombstone, graveyard, cemetery, churchyard]}
vehicle: {words: [car, truck, van, lorry, bus, jeep, wreck]}
wagon: {words: [cart, stagecoach, coach]}
tent: {words: [camp, marquee, pavilion, zelt]}
crates: {words: [crate, box, container, cargo, supplies]}
barrels: {words: [barrel, drum, keg]}
well: {words: [fountain, cistern]}
plain: {}
