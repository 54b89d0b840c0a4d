"""The only place that sends and edits: merging, allowances, retries. Knows no cards."""
