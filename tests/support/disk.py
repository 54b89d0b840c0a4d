import resource
from contextlib import contextmanager


@contextmanager
def full_disk():
    """The operating system refuses this process's writes to files. Gives a way to end it early."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def free_space():
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield free_space
    finally:
        free_space()
