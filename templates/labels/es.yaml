# Our labels in Spanish. Model-translated: no native speaker has reviewed them.
# A pack's own `labels` replace any of these. Letter case does not tell two labels apart.
"1 card": "1 carta"
"1 inch": "1 pulgada"
"1 square": "1 casilla"
"A table of {size}": "Una mesa de {size}"
Adds: Aumentos
already yours: ya lo tienes
"Always keep: {rules}.": "Conserva siempre: {rules}."
"Any from {lists}, at {hit}, for +{cost}.": "Cualquiera de {lists}, a {hit}, por +{cost}."
archetype: arquetipo
Archetypes: Arquetipos
Archetypes and casts: Arquetipos y bandas
Armoury: Armería
Attack: Ataque
back: reverso
Base: Peana
board: tablero
Boards: Tableros
"Boards, dials and boxes": "Tableros, diales y cajas"
Booklet: Libreto
box: caja
Boxes: Cajas
Brief: Hoja de escenario
Bring: Material
"by {author}": "por {author}"
Can arrive in play: Pueden entrar en juego
card: carta
card stock: cartulina
Cards: Cartas
cast: banda
Casts: Bandas
Changed for this scenario: Cambia en este escenario
"Check in the base rulebook that its archetype may take: {rules}.": "Comprueba en el reglamento básico que su arquetipo puede elegir: {rules}."
"Choose {free} from: {lists}.": "Elige {free} de: {lists}."
Chronicle of battles: Crónica de batallas
Contents: Contenido
Cost: Coste
Credits: Créditos
Cut on the ring for: Corta por el anillo para
"Cut out, with the two slits. Score and fold the dashed lines. Glue the walls, then the base.": "Recorta, con las dos ranuras. Marca y dobla las líneas de trazos. Pega los lados y luego el fondo."
"Cut, fold and glue.": "Recorta, dobla y pega."
Date: Fecha
Dead or alive: Vivo o muerto
diagram: diagrama
Diagrams: Diagramas
dial: dial
Dials: Diales
Do not adjust your set: No ajuste su televisor
"Earn another for each disadvantage (at most {most}) and each basic effect given up.": "Gana otro por cada desventaja ({most} como máximo) y por cada efecto básico al que renuncies."
Event: Evento
Events: Eventos
every game: cada partida
Example: Ejemplo
Extra adds: Aumentos adicionales
Extra effects: Efectos adicionales
face: cara
Field log: Diario de campaña
"First take one of: {rules}.": "Elige primero uno de estos: {rules}."
for example: por ejemplo
for rules marked †: para las reglas marcadas con †
Forces: Fuerzas
Gadget: Equipo
Gadgets: Equipo
"Game system: {name}.": "Sistema de juego: {name}."
Games played: Partidas jugadas
Glue: Pegar
Glue inside the side: Pega por dentro del lateral
Glue the base on here: Pega aquí el fondo
"Grid lines are {step} apart.": "Las líneas de la cuadrícula distan {step}."
"Have ready:": "Ten a mano:"
House ruling: Regla de la casa
House rulings: Reglas de la casa
"If you hold {event}:": "Si tienes {event} en la mano:"
Important: Importante
Improved: Mejora
Improved attack: Ataque mejorado
"In full:": "Texto completo:"
In the base rulebook: En el reglamento básico
In the reference: En la hoja de referencia
In this scenario: En este escenario
Index: Índice
Introduction: Introducción
It appears. Use its profile card.: Entra en juego. Usa su carta de perfil.
its deck: su mazo
"Join to the face with a split pin.": "Únela a la cara con un encuadernador."
landscape: horizontal
"Left out, as nothing brings them into this game:": "Se omiten, pues nada los hace entrar en esta partida:"
Legal for: Válida para
Limit: Límite
Limits: Límites
Made with pnpress.: Hecho con pnpress.
Map: Mapa
"mean {mean}, 95th percentile {most}, at each table, before casualties.": "media {mean}, percentil 95 {most}, por mesa, sin contar bajas."
Miniatures and terrain to bring: Miniaturas y escenografía necesarias
"Modifiers run from {least} to {most}.": "Los modificadores van de {least} a {most}."
Name: Nombre
New attack: Nuevo ataque
"No better than {best}.": "{best} como mejor valor."
"no {rank}": "sin {rank}"
Note: Nota
Notes: Notas
Nothing happens.: No ocurre nada.
Odds: Prob.
One model only.: Solo una miniatura.
"One step of {column} for +{cost}.": "Un paso de {column} por +{cost}."
one-sided: a una cara
one-sided, then fold on the dashed line: "a una cara; luego, doblar por la línea discontinua"
Order of play: Secuencia de juego
Other rules: Otras reglas
Others: Otras
p.: pág.
Packing list: Lista de material
page: página
pages: páginas
"Part {n}": "Parte {n}"
"Part {n}: glue this inside part {other}": "Parte {n}: pega dentro de la parte {other}"
Pieces: Componentes
Pivot it on its corner.: Gírala sobre su esquina.
plain paper: papel normal
Players: Jugadores
Please stand by: Permanezcan a la escucha
portrait: vertical
Print at 100%: Imprimir al 100 %
Profile: Perfil
Profiles: Perfiles
quarter: cuarto
"Quarter of a {radius} radius": "Cuarto de círculo, radio {radius}"
Quick reference: Referencia rápida
Reference: Referencia
Result: Resultado
"Roll on {table}.": "Tira en {table}."
Roster: Hoja de banda
Rounds: Rondas
"Rounds (no limit)": "Rondas (sin límite)"
rule: regla
Rules: Reglas
Rules in play: Reglas en juego
Ruling: Decisión
Rulings on cards and casts: Decisiones sobre cartas y bandas
Scenario: Escenario
Scenarios: Escenarios
See: Véase
see the reference: véase la referencia
See the reference.: Véase la referencia.
"See {rulebook}": "Véase {rulebook}"
Set-up: Preparación
Sheets to print, at 100%: Hojas para imprimir, al 100 %
Show effects: Efectos de banda
Spawning: Apariciones
Special effects: Efectos especiales
Special rules: Reglas especiales
standee: figura
Standees: Figuras de cartón
Star quality: Don de estrella
table: tabla
Table brief: Hoja de escenario
Tables: Tablas
Tables on cards: Tablas en cartas
"Take at least {n}.": "Incluye al menos {n}."
"Take exactly {n}.": "Incluye exactamente {n}."
Take notice: Se hace saber
"Take up to {n}.": "Incluye hasta {n}."
"Take {least} to {most}.": "Incluye de {least} a {most}."
"Take:": "Toma:"
Tally of showdowns: Registro de duelos
template: plantilla
Templates: Plantillas
the base rulebook: el reglamento básico
The table: La mesa
there is no exact figure.: no hay una cifra exacta.
These casts call for nothing.: Estas bandas no necesitan nada.
"These rules, marked †, are used here but not explained. Find them in {rulebook}.": "Estas reglas, marcadas con †, se usan aquí pero no se explican. Búscalas en {rulebook}."
Through: Mediante
"tile {number} of {count}": "parte {number} de {count}"
Tip: Consejo
Title: Título
token: ficha
Tokens: Fichas
Tokens and templates: Fichas y plantillas
Tonight: Esta noche
Total: Total
Trim on any dash-dot line, lay it over its neighbour so that the crosses meet, and tape.: Corta por las líneas de raya y punto, haz coincidir las cruces con la hoja vecina y pega con cinta.
Tuck box: Estuche
two-sided: a doble cara
two-sided, flip on the long edge: a doble cara, girar por el borde largo
two-sided, flip on the short edge: a doble cara, girar por el borde corto
"Up to {count} in 19 games of 20.": "Hasta {count} en 19 de cada 20 partidas."
"Up to {n} models.": "Hasta {n} miniaturas."
Upgrade: Mejora
"Version {version}": "Versión {version}"
Victory: Victoria
Victory points: Puntos de victoria
Viewing diary: Diario del espectador
Wanted: Se busca
Warning: Atención
Weapon: Arma
Weapons: Armas
wheel: rueda
"With {weapons}.": "Con {weapons}."
"within {reach}": "a {reach} o menos"
"Without {weapons}.": "Sin {weapons}."
Your own scenario: Tu propio escenario
"{across} across": "diámetro {across}"
"{angle}° · {radius} radius": "{angle}° · radio de {radius}"
"{cost} {unit}": "{cost} {unit}"
"{count} already yours": "ya tienes {count}"
"{count} cards": "{count} cartas"
"{count} squares": "{count} casillas"
"{count} tables": "{count} mesas"
"{depth} deep": "{depth} de fondo"
"{drop} off {stat}": "{drop} si es {stat}"
"{free} free, and up to {extra} more at +{cost} each. Take 1 off a stat to earn another": "{free} gratis y hasta {extra} más a +{cost} cada uno. Resta 1 a un atributo para ganar otro"
"{length} along each edge": "{length} por cada borde"
"{length} long · {across} wide": "{length} de largo · {across} de ancho"
"{name}, spawned": "{name}, por aparición"
"{name}: at least {least} apart.": "{name}: al menos a {least} entre sí."
"{name}: at least {least} from any edge.": "{name}: al menos a {least} de cualquier borde."
"{name}: at least {least} from any {other}.": "{name}: al menos a {least} de cualquier {other}."
"{n} in {per} models.": "{n} por cada {per} miniaturas."
"{radius} radius": "radio {radius}"
"{radius} radius · {across} across": "radio {radius} · diám. {across}"
"{rule}, in this scenario": "{rule}, en este escenario"
"{scenario}, {rolls} rolls a round over {rounds} rounds:": "{scenario}, {rolls} tiradas por ronda durante {rounds} rondas:"
"{share} of the cost of the {side}": "{share} del coste del bando {side}"
"{side} only": "solo {side}"
"{table}, once a round at each {place}": "{table}, una vez por ronda en cada {place}"
"{table}, {rolls} × a round": "{table}, {rolls} × por ronda"
"{weapons} instead of {others}.": "{weapons} en lugar de {others}."
"{width} wide": "{width} de ancho"
