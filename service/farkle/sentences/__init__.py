"""Sentences for players, in each language that has a catalogue. The results know nothing of them.

language   a catalogue, with its numbers, lists and plurals
dice       "three 1s and a 5"
replies    the `Words` of a whole result, from `games`, `advice`, `rules` and `refusals`
reading    the other way: from what a player types to dice and moves

The English is in the code. `make words` finds it there, and brings `catalogues/` up to date.
"""
