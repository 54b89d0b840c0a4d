"""The bot, with its clock set so that it starts at the moment in the variable STARTS_AT."""

import os
import time

if __name__ == "__main__":
    real_time = time.time
    shift = float(os.environ["STARTS_AT"]) - real_time()
    time.time = lambda: real_time() + shift

    from bot import cli

    cli.main()
