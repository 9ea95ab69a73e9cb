"""What `import farkle` offers, and the routes call.

A function in `farkle.__all__` checks its arguments, and then calls one that trusts them. A route
has checked its body already, so it calls the second.
"""
