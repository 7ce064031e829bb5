# Our labels in French. Model-translated: no native speaker has reviewed them.
# A pack's own `labels` replace any of these. Letter case does not tell two labels apart.
"1 card": "1 carte"
"1 inch": "1 pouce"
"1 square": "1 case"
"A table of {size}": "Une table de {size}"
Adds: Bonus
already yours: déjà à vous
"Always keep: {rules}.": "Conservez toujours\u00a0: {rules}."
"Any from {lists}, at {hit}, for +{cost}.": "Au choix parmi {lists}, à {hit}, pour +{cost}."
archetype: archétype
Archetypes: Archétypes
Archetypes and casts: Archétypes et bandes
Armoury: Arsenal
Attack: Attaque
back: verso
Base: Socle
board: plateau
Boards: Plateaux
"Boards, dials and boxes": "Plateaux, compteurs et boîtes"
Booklet: Livret
box: boîte
Boxes: Boîtes
Brief: Fiche de scénario
Bring: Prévoir
"by {author}": "par {author}"
Can arrive in play: Peuvent entrer en jeu
card: carte
card stock: papier cartonné
Cards: Cartes
cast: bande
Casts: Bandes
Changed for this scenario: Modifié pour ce scénario
"Check in the base rulebook that its archetype may take: {rules}.": "Vérifiez dans le livre de règles que son archétype a droit à\u00a0: {rules}."
"Choose {free} from: {lists}.": "Choisissez-en {free} parmi\u00a0: {lists}."
Chronicle of battles: Chronique des batailles
Contents: Sommaire
Cost: Coût
Credits: Crédits
Cut on the ring for: Coupez sur l’anneau pour
"Cut out, with the two slits. Score and fold the dashed lines. Glue the walls, then the base.": "Découpez, avec les deux fentes. Rainez et pliez les tirets. Collez les côtés, puis le fond."
"Cut, fold and glue.": "Découpez, pliez, collez."
Date: Date
Dead or alive: Mort ou vif
diagram: schéma
Diagrams: Schémas
dial: compteur
Dials: Compteurs
Do not adjust your set: Ne réglez pas votre poste
"Earn another for each disadvantage (at most {most}) and each basic effect given up.": "Gagnez-en un de plus par handicap ({most} au plus) et par effet de base abandonné."
Event: Événement
Events: Événements
every game: chaque partie
Example: Exemple
Extra adds: Bonus en plus
Extra effects: Effets en plus
face: cadran
Field log: Journal de terrain
"First take one of: {rules}.": "Prenez d’abord l’un de ceux-ci\u00a0: {rules}."
for example: par exemple
for rules marked †: pour les règles marquées d’un †
Forces: Forces
Gadget: Gadget
Gadgets: Gadgets
"Game system: {name}.": "Système de jeu\u00a0: {name}."
Games played: Parties jouées
Glue: Colle
Glue inside the side: "Collez à l’intérieur du côté"
Glue the base on here: Collez le fond ici
"Grid lines are {step} apart.": "Les lignes de la grille sont espacées de {step}."
"Have ready:": "Préparez\u00a0:"
House ruling: Règle maison
House rulings: Règles maison
"If you hold {event}:": "Si vous avez {event} en main\u00a0:"
Important: Important
Improved: Amélioration
Improved attack: Attaque améliorée
"In full:": "Texte complet\u00a0:"
In the base rulebook: Dans le livre de règles
In the reference: Dans l’aide de jeu
In this scenario: Dans ce scénario
Index: Index
Introduction: Introduction
It appears. Use its profile card.: Entre en jeu. Utilisez sa carte de profil.
its deck: son paquet
"Join to the face with a split pin.": "Fixez au cadran par une attache parisienne."
landscape: paysage
"Left out, as nothing brings them into this game:": "Omis, car rien ne les fait entrer dans cette partie\u00a0:"
Legal for: Valable pour
Limit: Limite
Limits: Limites
Made with pnpress.: Réalisé avec pnpress.
Map: Plan
"mean {mean}, 95th percentile {most}, at each table, before casualties.": "moyenne {mean}, 95e centile {most}, par table, hors pertes."
Miniatures and terrain to bring: Figurines et décors à prévoir
"Modifiers run from {least} to {most}.": "Les modificateurs vont de {least} à {most}."
Name: Nom
New attack: Nouvelle attaque
"No better than {best}.": "{best} au mieux."
"no {rank}": "sans {rank}"
Note: Note
Notes: Notes
Nothing happens.: Rien ne se passe.
Odds: Proba.
One model only.: Une seule figurine.
"One step of {column} for +{cost}.": "Un cran de {column} pour +{cost}."
one-sided: recto seul
one-sided, then fold on the dashed line: recto seul, puis plier sur les tirets
Order of play: Séquence de jeu
Other rules: Autres règles
Others: Autres
p.: p.
Packing list: Liste du matériel
page: page
pages: pages
"Part {n}": "Partie {n}"
"Part {n}: glue this inside part {other}": "Partie {n}\u00a0: collez dans la partie {other}"
Pieces: Matériel
Pivot it on its corner.: Faites-le pivoter sur son coin.
plain paper: papier ordinaire
Players: Joueurs
Please stand by: Veuillez patienter
portrait: portrait
Print at 100%: Imprimer à 100 %
Profile: Profil
Profiles: Profils
quarter: quart
"Quarter of a {radius} radius": "Quart de cercle, rayon {radius}"
Quick reference: Aide de jeu
Reference: Aide de jeu
Result: Résultat
"Roll on {table}.": "Faites un jet sur {table}."
Roster: Feuille de bande
Rounds: Tours
"Rounds (no limit)": "Tours (sans limite)"
rule: règle
Rules: Règles
Rules in play: Règles en jeu
Ruling: Décision
Rulings on cards and casts: Décisions sur les cartes et les bandes
Scenario: Scénario
Scenarios: Scénarios
See: Voir
see the reference: voir l’aide de jeu
See the reference.: Voir l’aide de jeu.
"See {rulebook}": "Voir {rulebook}"
Set-up: Mise en place
Sheets to print, at 100%: Feuilles à imprimer, à 100 %
Show effects: Effets de bande
Spawning: Apparitions
Special effects: Effets spéciaux
Special rules: Règles spéciales
standee: silhouette
Standees: Silhouettes
Star quality: Talent de star
table: tableau
Table brief: Fiche de scénario
Tables: Tableaux
Tables on cards: Tableaux sur cartes
"Take at least {n}.": "Prenez-en au moins {n}."
"Take exactly {n}.": "Prenez-en exactement {n}."
Take notice: Avis à la population
"Take up to {n}.": "Prenez-en jusqu’à {n}."
"Take {least} to {most}.": "Prenez-en de {least} à {most}."
"Take:": "Prenez\u00a0:"
Tally of showdowns: Registre des duels
template: gabarit
Templates: Gabarits
the base rulebook: le livre de règles
The table: La table
there is no exact figure.: il n’y a pas de chiffre exact.
These casts call for nothing.: Ces bandes ne demandent rien.
"These rules, marked †, are used here but not explained. Find them in {rulebook}.": "Ces règles, marquées d’un †, sont utilisées ici sans être expliquées. Vous les trouverez dans {rulebook}."
Through: Via
"tile {number} of {count}": "partie {number} sur {count}"
Tip: Conseil
Title: Titre
token: pion
Tokens: Pions
Tokens and templates: Pions et gabarits
Tonight: Ce soir
Total: Total
Trim on any dash-dot line, lay it over its neighbour so that the crosses meet, and tape.: Coupez sur les traits mixtes, superposez les croix à celles de la feuille voisine, puis scotchez.
Tuck box: Étui à cartes
two-sided: recto verso
two-sided, flip on the long edge: recto verso, retourner sur le bord long
two-sided, flip on the short edge: recto verso, retourner sur le bord court
"Up to {count} in 19 games of 20.": "Jusqu’à {count} dans 19 parties sur 20."
"Up to {n} models.": "Jusqu’à {n} figurines."
Upgrade: Option
"Version {version}": "Version {version}"
Victory: Victoire
Victory points: Points de victoire
Viewing diary: Carnet du téléspectateur
Wanted: Recherché
Warning: Attention
Weapon: Arme
Weapons: Armes
wheel: roue
"With {weapons}.": "Avec {weapons}."
"within {reach}": "à {reach} ou moins"
"Without {weapons}.": "Sans {weapons}."
Your own scenario: Votre scénario
"{across} across": "diamètre {across}"
"{angle}° · {radius} radius": "{angle}° · rayon de {radius}"
"{cost} {unit}": "{cost} {unit}"
"{count} already yours": "{count} déjà à vous"
"{count} cards": "{count} cartes"
"{count} squares": "{count} cases"
"{count} tables": "{count} tables"
"{depth} deep": "sur {depth}"
"{drop} off {stat}": "{drop} pour {stat}"
"{free} free, and up to {extra} more at +{cost} each. Take 1 off a stat to earn another": "{free} gratuits, et jusqu’à {extra} de plus à +{cost} chacun. Ôtez 1 à une caractéristique pour en gagner un autre"
"{length} along each edge": "{length} le long de chaque bord"
"{length} long · {across} wide": "long. {length} · larg. {across}"
"{name}, spawned": "{name}, en apparitions"
"{name}: at least {least} apart.": "{name}\u00a0: à au moins {least} les uns des autres."
"{name}: at least {least} from any edge.": "{name}\u00a0: à au moins {least} de tout bord."
"{name}: at least {least} from any {other}.": "{name}\u00a0: à au moins {least} de chaque {other}."
"{n} in {per} models.": "{n} pour {per} figurines."
"{radius} radius": "rayon {radius}"
"{radius} radius · {across} across": "rayon {radius} · diam. {across}"
"{rule}, in this scenario": "{rule}, dans ce scénario"
"{scenario}, {rolls} rolls a round over {rounds} rounds:": "{scenario}, {rolls} jets par tour sur {rounds} tours\u00a0:"
"{share} of the cost of the {side}": "{share} du coût du camp {side}"
"{side} only": "{side} uniquement"
"{table}, once a round at each {place}": "{table}, une fois par tour à chaque {place}"
"{table}, {rolls} × a round": "{table}, {rolls} × par tour"
"{weapons} instead of {others}.": "{weapons} au lieu de {others}."
"{width} wide": "largeur {width}"
