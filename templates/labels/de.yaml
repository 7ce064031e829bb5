# Our labels in German. Model-translated: no native speaker has reviewed them.
# A pack's own `labels` replace any of these. Letter case does not tell two labels apart.
"1 card": "1 Karte"
"1 inch": "1 Zoll"
"1 square": "1 Feld"
"A table of {size}": "Spielfeld: {size}"
Adds: Steigerungen
already yours: schon vorhanden
"Always keep: {rules}.": "Behalte immer: {rules}."
"Any from {lists}, at {hit}, for +{cost}.": "Beliebig aus {lists}, mit {hit}, für +{cost}."
archetype: Archetyp
Archetypes: Archetypen
Archetypes and casts: Archetypen und Trupps
Armoury: Waffenkammer
Attack: Angriff
back: Rückseite
Base: Base
board: Spielplan
Boards: Spielpläne
"Boards, dials and boxes": "Spielpläne, Zählscheiben und Schachteln"
Booklet: Heft
box: Schachtel
Boxes: Schachteln
Brief: Szenarioblatt
Bring: Mitbringen
"by {author}": "von {author}"
Can arrive in play: Kann ins Spiel kommen
card: Karte
card stock: Karton
Cards: Karten
cast: Trupp
Casts: Trupps
Changed for this scenario: Für dieses Szenario geändert
"Check in the base rulebook that its archetype may take: {rules}.": "Prüfe im Grundregelwerk, ob der Archetyp dies wählen darf: {rules}."
"Choose {free} from: {lists}.": "Wähle {free} aus: {lists}."
Chronicle of battles: Chronik der Schlachten
Contents: Inhalt
Cost: Kosten
Credits: Mitwirkende
Cut on the ring for: Am Ring schneiden für
"Cut out, with the two slits. Score and fold the dashed lines. Glue the walls, then the base.": "Ausschneiden, auch beide Schlitze. Strichlinien rillen und falten. Erst Wände, dann Boden kleben."
"Cut, fold and glue.": "Schneiden, falten, kleben."
Date: Datum
Dead or alive: Tot oder lebendig
diagram: Diagramm
Diagrams: Diagramme
dial: Zählscheibe
Dials: Zählscheiben
Do not adjust your set: Ihr Gerät ist nicht defekt
"Earn another for each disadvantage (at most {most}) and each basic effect given up.": "Du erhältst einen weiteren je Nachteil (höchstens {most}) und je aufgegebenem Grundeffekt."
Event: Ereignis
Events: Ereignisse
every game: jede Partie
Example: Beispiel
Extra adds: Weitere Steigerungen
Extra effects: Weitere Effekte
face: Deckblatt
Field log: Einsatzprotokoll
"First take one of: {rules}.": "Wähle zuerst eines davon: {rules}."
for example: zum Beispiel
for rules marked †: für Regeln mit †
Forces: Truppen
Gadget: Ausrüstung
Gadgets: Ausrüstung
"Game system: {name}.": "Spielsystem: {name}."
Games played: Gespielte Partien
Glue: Kleben
Glue inside the side: Innen an die Seite kleben
Glue the base on here: Boden hier aufkleben
"Grid lines are {step} apart.": "Abstand der Gitterlinien: {step}."
"Have ready:": "Lege bereit:"
House ruling: Hausregel
House rulings: Hausregeln
"If you hold {event}:": "Hast du {event} auf der Hand:"
Important: Wichtig
Improved: Verbessert
Improved attack: Verbesserter Angriff
"In full:": "Ausführlich:"
In the base rulebook: Im Grundregelwerk
In the reference: In der Spielhilfe
In this scenario: In diesem Szenario
Index: Register
Introduction: Einleitung
It appears. Use its profile card.: Kommt ins Spiel. Nutze die Profilkarte.
its deck: aus dem Stapel
"Join to the face with a split pin.": "Mit einer Musterklammer verbinden."
landscape: Querformat
"Left out, as nothing brings them into this game:": "Weggelassen, da nichts sie in diese Partie bringt:"
Legal for: Erlaubt für
Limit: Limit
Limits: Limits
Made with pnpress.: Erstellt mit pnpress.
Map: Spielplan
"mean {mean}, 95th percentile {most}, at each table, before casualties.": "im Mittel {mean}, 95. Perzentil {most}, je Tisch, ohne Verluste."
Miniatures and terrain to bring: Benötigte Miniaturen und Geländeteile
"Modifiers run from {least} to {most}.": "Die Modifikatoren reichen von {least} bis {most}."
Name: Name
New attack: Neuer Angriff
"No better than {best}.": "Nicht besser als {best}."
"no {rank}": "ohne {rank}"
Note: Hinweis
Notes: Notizen
Nothing happens.: Nichts geschieht.
Odds: Chance
One model only.: Nur ein Modell.
"One step of {column} for +{cost}.": "Eine Stufe {column} für +{cost}."
one-sided: einseitig
one-sided, then fold on the dashed line: einseitig, dann an der Strichlinie falten
Order of play: Spielablauf
Other rules: Weitere Regeln
Others: Sonstige
p.: S.
Packing list: Packliste
page: Seite
pages: Seiten
"Part {n}": "Teil {n}"
"Part {n}: glue this inside part {other}": "Teil {n}: innen an Teil {other} kleben"
Pieces: Spielmaterial
Pivot it on its corner.: An der Ecke anlegen und drehen.
plain paper: Normalpapier
Players: Spieler
Please stand by: Gleich geht’s weiter
portrait: Hochformat
Print at 100%: Mit 100 % drucken
Profile: Profil
Profiles: Profile
quarter: Viertel
"Quarter of a {radius} radius": "Viertelkreis, Radius {radius}"
Quick reference: Kurzübersicht
Reference: Spielhilfe
Result: Ergebnis
"Roll on {table}.": "Würfle auf {table}."
Roster: Truppliste
Rounds: Runden
"Rounds (no limit)": "Runden (unbegrenzt)"
rule: Regel
Rules: Regeln
Rules in play: Geltende Regeln
Ruling: Entscheidung
Rulings on cards and casts: Hausregeln zu Karten und Trupps
Scenario: Szenario
Scenarios: Szenarien
See: Siehe
see the reference: siehe Spielhilfe
See the reference.: Siehe Spielhilfe.
"See {rulebook}": "Siehe {rulebook}"
Set-up: Aufbau
Sheets to print, at 100%: Zu druckende Bögen, mit 100 %
Show effects: Truppeffekte
Spawning: Nachschub
Special effects: Spezialeffekte
Special rules: Sonderregeln
standee: Aufsteller
Standees: Aufsteller
Star quality: Starqualität
table: Tabelle
Table brief: Szenarioblatt
Tables: Tabellen
Tables on cards: Tabellen auf Karten
"Take at least {n}.": "Nimm mindestens {n}."
"Take exactly {n}.": "Nimm genau {n}."
Take notice: Bekanntmachung
"Take up to {n}.": "Nimm bis zu {n}."
"Take {least} to {most}.": "Nimm {least} bis {most}."
"Take:": "Nimm:"
Tally of showdowns: Liste der Duelle
template: Schablone
Templates: Schablonen
the base rulebook: Grundregelwerk
The table: Das Spielfeld
there is no exact figure.: es gibt keine genaue Zahl.
These casts call for nothing.: Diese Trupps brauchen nichts davon.
"These rules, marked †, are used here but not explained. Find them in {rulebook}.": "Diese mit † markierten Regeln werden hier verwendet, aber nicht erklärt. Siehe {rulebook}."
Through: Durch
"tile {number} of {count}": "Teil {number} von {count}"
Tip: Tipp
Title: Titel
token: Marker
Tokens: Marker
Tokens and templates: Marker und Schablonen
Tonight: Heute Nacht
Total: Gesamt
Trim on any dash-dot line, lay it over its neighbour so that the crosses meet, and tape.: An Strichpunktlinien schneiden, Kreuz auf Kreuz über das Nachbarblatt legen und festkleben.
Tuck box: Faltschachtel
two-sided: beidseitig
two-sided, flip on the long edge: beidseitig, über die lange Seite wenden
two-sided, flip on the short edge: beidseitig, über die kurze Seite wenden
"Up to {count} in 19 games of 20.": "Bis zu {count} in 19 von 20 Partien."
"Up to {n} models.": "Bis zu {n} Modelle."
Upgrade: Option
"Version {version}": "Version {version}"
Victory: Sieg
Victory points: Siegpunkte
Viewing diary: Fernsehtagebuch
Wanted: Gesucht
Warning: Achtung
Weapon: Waffe
Weapons: Waffen
wheel: Drehscheibe
"With {weapons}.": "Mit {weapons}."
"within {reach}": "innerhalb von {reach}"
"Without {weapons}.": "Ohne {weapons}."
Your own scenario: Dein eigenes Szenario
"{across} across": "Durchmesser {across}"
"{angle}° · {radius} radius": "{angle}° · Radius {radius}"
"{cost} {unit}": "{cost} {unit}"
"{count} already yours": "{count} schon vorhanden"
"{count} cards": "{count} Karten"
"{count} squares": "{count} Felder"
"{count} tables": "{count} Tische"
"{depth} deep": "{depth} tief"
"{drop} off {stat}": "{drop} bei {stat}"
"{free} free, and up to {extra} more at +{cost} each. Take 1 off a stat to earn another": "{free} kostenlos und bis zu {extra} weitere für je +{cost}. Senke einen Wert um 1, um eine weitere zu erhalten"
"{length} along each edge": "{length} entlang jeder Kante"
"{length} long · {across} wide": "{length} lang · {across} breit"
"{name}, spawned": "{name}, als Nachschub"
"{name}: at least {least} apart.": "{name}: mindestens {least} voneinander entfernt."
"{name}: at least {least} from any edge.": "{name}: mindestens {least} von jeder Kante entfernt."
"{name}: at least {least} from any {other}.": "{name}: mindestens {least} Abstand zu {other}."
"{n} in {per} models.": "{n} je {per} Modelle."
"{radius} radius": "Radius {radius}"
"{radius} radius · {across} across": "Radius {radius} · Ø {across}"
"{rule}, in this scenario": "{rule}, in diesem Szenario"
"{scenario}, {rolls} rolls a round over {rounds} rounds:": "{scenario}, {rolls} Würfe je Runde über {rounds} Runden:"
"{share} of the cost of the {side}": "{share} der Kosten der Seite {side}"
"{side} only": "nur {side}"
"{table}, once a round at each {place}": "{table}, einmal pro Runde je {place}"
"{table}, {rolls} × a round": "{table}, {rolls} × pro Runde"
"{weapons} instead of {others}.": "{weapons} statt {others}."
"{width} wide": "{width} breit"
