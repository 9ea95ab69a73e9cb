"""marshmallow's schemas, which check a body or a call's arguments, and say what to change."""
