fonts:
  display: Rye_400Regular.ttf
  logo: Rye_400Regular.ttf
colours:
  accent: red
