# A 1970s television set after midnight: a black cabinet, cream newsprint and the inks of the test bars.
fonts:
  display: Creepster_400Regular.ttf
  logo: Shrikhand_400Regular.ttf
colours:
  ink: "#1c1619"     # text
  paper: "#fbf3df"   # behind text
  shade: "#f0e2bf"   # stripes and panels
  line: "#c9b78f"
  quiet: "#66584f"   # captions
  accent: red
  # The colours that packs name. The test bars run bone, gold, teal, green, purple, red, blue.
  red: "#b9202b"
  gold: "#ecad2b"
  teal: "#17737c"
  green: "#7ba636"
  purple: "#613583"
  brown: "#744524"
  blue: "#25508f"
  orange: "#dd6a1e"
  grey: "#6b6668"
  bone: "#eadcb5"
  black: "#1c1619"
  # Sides and decks
  hero: teal
  heroes: teal
  villain: red
  villains: red
  spirit: purple
  event: purple
  gadget: orange
# A booklet is mostly text, so that is lightened too: ink keeps a contrast of 7:1 on white, and the rest 4.5:1.
low:
  ink: "#5c5659"
  paper: "#ffffff"
  shade: "#ffffff"
  line: "#d8d1c2"
  quiet: "#7f726a"
  red: "#cb4550"
  teal: "#2f8189"
  purple: "#8762a4"
  brown: "#966d4f"
grey: {ink: "#161616", black: "#161616", paper: "#ffffff", shade: "#ebebeb", line: "#b4b4b4", quiet: "#555555"}
