"""What the library returns and the routes reply. `engine/result.py` says how each is declared.

Replies also show six values that the engine itself works with, and so declares: rules, presets,
dice, named dice, melds and events.
"""
