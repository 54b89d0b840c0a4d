"""The service to the tables, and what stands behind it: clocks, storage and languages."""
