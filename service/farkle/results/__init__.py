"""What the library returns and the routes reply. `engine/result.py` says how each is declared.

The engine declares those that it makes itself: rules, presets, dice, melds, events and the sheet.
"""
