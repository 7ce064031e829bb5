# Every other theme starts from these fonts and colours.
fonts:
  text: SourceSans3_400Regular.ttf
  bold: SourceSans3_700Bold.ttf
  italic: SourceSans3_400Regular_Italic.ttf
  bold-italic: SourceSans3_700Bold_Italic.ttf
  display: SourceSans3_700Bold.ttf
  logo: SourceSans3_700Bold.ttf
  fallback: [NotoSansSymbols2-Regular.ttf, NotoEmoji_700Bold.ttf, NotoSansSymbols-Regular.ttf, NotoSansMath-Regular.ttf]
colours:
  ink: "#20242a"     # text
  paper: "#ffffff"   # behind text
  shade: "#eef0f2"   # stripes and panels
  line: "#c3c8ce"
  quiet: "#5c636b"   # captions
  accent: blue
  # The colours that packs name
  red: "#b3322f"
  gold: "#d9a021"
  teal: "#1d7480"
  green: "#4c8438"
  purple: "#654090"
  brown: "#79512f"
  blue: "#2b5c94"
  orange: "#cf6a22"
  grey: "#6c737b"
  bone: "#e6dcc3"
  black: "#20242a"
  # Sides and decks
  hero: teal
  heroes: teal
  villain: red
  spirit: purple
  event: red
  gadget: teal
# The stat that gets tick boxes, unless a system names its own.
hits: Hits
# The icon of a profile that has none, by the first of these words in its side.
stand-ins: {hero: survivor, survivor: survivor, villain: demon, monster: demon, spirit: ghost, ghost: ghost, "": shield}
low: {shade: "#ffffff", ink: "#4a505a", line: "#d3d7db"}
# Sides differ by tone, and light colours give tokens a white ground.
grey: {shade: "#f0f0f0", red: "#1e1e1e", purple: "#484848", teal: "#747474", green: "#a0a0a0", orange: "#b0b0b0"}
