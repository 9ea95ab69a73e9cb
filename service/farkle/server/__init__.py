"""`farkle serve`: the app under gunicorn and gevent, with a bound on every resource."""
