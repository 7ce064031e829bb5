# Wanted posters, playing cards and woodtype.
fonts:
  display: Rye_400Regular.ttf
  logo: Rye_400Regular.ttf
colours:
  ink: "#2a1a10"
  paper: "#f8edd2"
  shade: "#efdfb9"
  line: "#c2a673"
  quiet: "#66492e"
  accent: red
  stock: "#fffaec"   # playing cards, and boxes to write in
  wood: "#4a2d19"
  sun: "#eeb13c"
  red: "#a3271c"
  gold: "#dc9f2b"
  teal: "#1c6663"
  green: "#55692a"
  purple: "#5d3564"
  brown: "#7a4722"
  blue: "#27517d"
  orange: "#c2581b"
  grey: "#6b655c"
  bone: "#e6d5ac"
  black: "#2f2622"
  # Sides and decks
  hero: blue
  heroes: blue
  villain: red
  spirit: purple
  event: red
  gadget: teal
  table: brown
# A booklet is mostly text, so that is lightened too: ink keeps a contrast of 7:1 on white, and the rest 4.5:1.
low:
  ink: "#64554b"
  paper: "#ffffff"
  shade: "#ffffff"
  stock: "#ffffff"
  line: "#d6c4a2"
  quiet: "#877058"
  red: "#ba4d42"
grey:
  ink: "#111111"
  paper: "#fafafa"
  shade: "#e8e8e8"
  line: "#a8a8a8"
  quiet: "#444444"
  stock: "#ffffff"
  wood: "#383838"
  sun: "#c8c8c8"
  red: "#303030"
  gold: "#bdbdbd"
  teal: "#5c5c5c"
  green: "#a6a6a6"
  purple: "#404040"
  brown: "#505050"
  blue: "#767676"
  orange: "#d2d2d2"
  grey: "#828282"
  bone: "#efefef"
  black: "#141414"
