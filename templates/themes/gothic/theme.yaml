fonts:
  display: GrenzeGotisch_700Bold.ttf
  logo: GrenzeGotisch_700Bold.ttf
colours:
  accent: red
