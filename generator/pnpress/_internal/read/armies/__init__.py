"""Army lists from BattleScribe and New Recruit, as packs.

`files` opens one as a tree, and `lists` types that tree. `sorting` works out what each of its
profile types is, `units` finds its units, `datacards` sums up one of those, and `pack` puts
the records together. The words that they go by are in content/army-lists.yaml.
"""
