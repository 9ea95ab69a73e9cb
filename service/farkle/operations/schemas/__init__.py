"""marshmallow schemas: one declaration for both the parsing and the contract."""
