fonts:
  display: BlackOpsOne_400Regular.ttf
  logo: BlackOpsOne_400Regular.ttf
colours:
  accent: red
