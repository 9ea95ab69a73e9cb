"""Each operation, from a request's data to its reply's. The routes and the library share these."""
