"""SQL and numbered migrations. Knows rows, not tables or cards."""
