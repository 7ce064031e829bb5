# Stencil paint and hazard tape on rusting sheet metal.
fonts:
  display: BlackOpsOne_400Regular.ttf
  logo: BlackOpsOne_400Regular.ttf
colours:
  ink: "#1b1c1a"
  paper: "#f1efe6"
  shade: "#e4e1d3"
  line: "#b3b0a1"
  quiet: "#55564e"
  accent: rust
  rust: "#9a421c"
  scab: "#5a2815"     # the oldest rust
  tar: "#1b1c1a"      # stencil paint
  hazard: "#f3c218"
  red: "#b92f22"
  gold: "#dba31e"
  teal: "#207c85"
  green: "#5f822b"
  purple: "#6d4585"
  brown: "#75502f"
  blue: "#2e5f8e"
  orange: "#d5661a"
  grey: "#687072"
  bone: "#ddd5b8"
  black: "#30332f"
  hero: teal
  heroes: teal
  villain: red
  spirit: purple
  event: red
  gadget: teal
  table: grey
low: {paper: "#ffffff", shade: "#ffffff", line: "#c6c4b9"}
grey:
  ink: "#111111"
  paper: "#ffffff"
  shade: "#ececec"
  line: "#b0b0b0"
  quiet: "#4d4d4d"
  rust: "#5c5c5c"
  scab: "#333333"
  tar: "#141414"
  hazard: "#e4e4e4"
  red: "#484848"
  gold: "#c8c8c8"
  teal: "#a0a0a0"
  green: "#747474"
  purple: "#3c3c3c"
  orange: "#b4b4b4"
  bone: "#f4f4f4"
  black: "#222222"
