"""What `import farkle` offers: a typed face on the operations that the routes run."""
