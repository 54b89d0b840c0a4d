"""Keeps programs written against earlier releases working. The rest of the core never needs it.

It adds to classes from outside, so mypy does not see the old names and new code cannot use them.
"""

from kozel_core.released import fields, members, paths


def install() -> None:
    fields.install()
    members.install()
    paths.install()
