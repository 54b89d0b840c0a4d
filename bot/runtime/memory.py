import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """For building much that will all be kept, which the collector would walk again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
