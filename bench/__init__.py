"""The benchmark. It needs Linux, two cores, wrk and nginx. `load` has the method.

The baselines call the service's own handlers, and must give the same reply. FastAPI validates
requests and writes replies with no model, as the service does.
"""
