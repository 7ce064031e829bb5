"""A small game to have a game night of."""

import re
from collections import Counter

from support import pack

SYSTEM = """
system:
  cost: points
  stats: [Move, Fight]
  core_rules: [Luck]
"""
SCENARIOS = """
- name: Raid
  synopsis: In and out, <script>quietly</script>.
  pieces: {Barricade: 6, Objective: 3, Blast: 1}
  limits: [{side: Heroes, cost: 50}, {side: Villains, share: 0.5, of: Heroes, exclude: [Boss]}]
  map: {size: 24in x 24in, terrain: [{name: Woods, at: [12in, 12in], radius: 4in}]}
- name: Raid Again
  pieces: {Barricade: 2}
"""
PROFILES = """
- {name: Knight, side: Heroes, cost: 20, stats: {Move: 5, Fight: 4}, rules: [Luck]}
- {name: Ghoul, side: Villains, cost: 5, stats: {Move: 4, Fight: 2}}
"""
CASTS = """
- {name: The Host, side: Heroes, members: [{profile: Knight, count: 3}]}
- {name: The Watch, side: Heroes, scenarios: [Raid], members: [{profile: Knight, count: 2}]}
- {name: The Pack, side: Villains, members: [{profile: Ghoul, count: 5}]}
"""
TOKENS = """
- {name: Barricade, copies: 6}
- {name: Objective, copies: 3, numbered: true}
"""
TEMPLATES = "- {name: Blast, shape: circle, radius: 4.5in}"


def small_game(app, folder, **changed):
    """On the shelf, as Mine."""
    kinds = {
        "scenarios": SCENARIOS,
        "profiles": PROFILES,
        "casts": CASTS,
        "tokens": TOKENS,
        "templates": TEMPLATES,
    }
    kinds = {kind: text for kind, text in (kinds | changed).items() if text}
    return app.shelve(pack(folder, SYSTEM, **kinds))


def to_print(app, game):
    """The copies that the list leaves unticked. As in a manifest, numbered pieces count as one."""
    left = Counter()
    for piece in app.get(f"/api/games/{game}/night/kit")["pieces"]:
        left[re.sub(r" \d+$", "", piece["name"])] += piece["copies"] - piece["had"]
    return dict(+left)
