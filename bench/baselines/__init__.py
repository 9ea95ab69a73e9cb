"""The same jobs done the usual ways, on our engine, with no logs, metrics or CORS."""
