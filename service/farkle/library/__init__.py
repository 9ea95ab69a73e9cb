"""What `import farkle` offers. `checked.py` does the work, for the routes too."""
