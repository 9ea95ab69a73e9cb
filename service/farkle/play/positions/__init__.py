"""A game that nobody played, made up from a description so that it can be advised on.

`table` has what is true between turns, and `turn` adds the turn that is under way. Each refuses
what no game could come to, and names the field.
"""
