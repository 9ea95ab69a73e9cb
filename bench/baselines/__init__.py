"""The same jobs done the usual ways, on our engine."""
