fonts:
  display: Creepster_400Regular.ttf
  logo: Shrikhand_400Regular.ttf
colours:
  accent: red
