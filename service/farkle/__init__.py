"""The Farkle service. These modules are internal: the HTTP API is the public interface."""
