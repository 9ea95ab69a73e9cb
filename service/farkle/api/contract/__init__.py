"""Generates openapi.yaml. It needs apispec, which the running service does not."""
