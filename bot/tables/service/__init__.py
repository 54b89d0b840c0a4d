"""The live tables, and the service through which every change to them is committed."""
