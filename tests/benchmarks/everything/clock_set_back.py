"""The bot, with its clock set so that it starts at the moment in the variable STARTS_AT.

Its daily backup is due BACKS_UP_AFTER seconds later.
"""

import os
import time

if __name__ == "__main__":
    real_time = time.time
    shift = float(os.environ["STARTS_AT"]) - real_time()
    time.time = lambda: real_time() + shift

    from bot import cli

    if after := os.environ.get("BACKS_UP_AFTER"):
        from bot.features.admin import daily_backups

        daily_backups.FIRST_LOOK_SECONDS = float(after)
    cli.main()
