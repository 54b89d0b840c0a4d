"""The bot for a chaos run. It also prints what the witness of its clock reports."""

import json
import os
import sys

from bot import cli

WITNESS = b"witness "


def tell(report):
    line = json.dumps([type(report).__name__, *report])
    os.write(sys.stdout.fileno(), WITNESS + line.encode() + b"\n")  # whole, or not at all


def main():
    # The thinking process imports this module too, and must not load the whole bot.
    from tests.support.chaos.witness import witnessing

    with witnessing(tell):
        cli.main()


if __name__ == "__main__":
    main()
