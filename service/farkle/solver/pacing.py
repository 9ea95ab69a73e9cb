"""Long computations share their worker."""

import time


def give_way() -> None:
    """Let other requests run. Under gevent `time.sleep` is patched to switch between them.

    Not `sleep(0)`: gevent lets some fifty of those go by before it looks at the sockets.
    """
    time.sleep(1e-9)
