# A woodcut in bone and soot, with one more ink for each side.
fonts:
  display: GrenzeGotisch_700Bold.ttf
  logo: GrenzeGotisch_700Bold.ttf
colours:
  ink: "#1d1715"
  paper: "#f4ecd8"
  shade: "#e9dec3"
  line: "#b5a684"
  quiet: "#5e5144"
  accent: red
  soot: "#1a1412"     # the uncut block
  carved: "#ecdfc0"   # what is cut out of it
  candle: "#e2ab3f"   # lit windows and small print on soot
  red: "#9e1f1c"
  gold: "#bf8d2c"
  teal: "#2c6867"
  green: "#55692f"
  purple: "#61386b"
  brown: "#74502f"
  blue: "#34527a"
  orange: "#b4551f"
  grey: "#6d675f"
  bone: "#e6d8b6"
  black: "#2b2320"
  hero: teal
  heroes: teal
  villain: red
  spirit: purple
  event: red
  gadget: teal
# With little ink the block is cut away, and only its lines print.
low: {paper: "#ffffff", shade: "#ffffff", line: "#c9bfa8", soot: "#ffffff", carved: "#4a3d35", candle: "#7d5d1c"}
grey:
  ink: "#111111"
  paper: "#ffffff"
  shade: "#ececec"
  line: "#adadad"
  quiet: "#4d4d4d"
  soot: "#161616"
  carved: "#ffffff"
  candle: "#d6d6d6"
  red: "#555555"
  gold: "#b8b8b8"
  teal: "#9a9a9a"
  green: "#808080"
  purple: "#7a7a7a"
  orange: "#a6a6a6"
  bone: "#f2f2f2"
  black: "#222222"
