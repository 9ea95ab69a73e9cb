"""Long computations share their worker."""

import time


def give_way() -> None:
    """Let other requests run. Under gevent `time.sleep` is patched to switch between them."""
    time.sleep(0)
