"""A table, the commands that change it, and what each viewer sees of it."""
