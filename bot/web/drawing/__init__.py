"""A viewer's projection, turned into the parts that the page shows. Pure."""
