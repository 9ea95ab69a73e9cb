"""The Farkle service. Of these modules only `farkle.wsgi` is public, beside the HTTP API."""
