"""Importing this compiles the engine, once for all the processes that are then forked."""

from bot.platform.computers import worker

worker.warming_up().result()
