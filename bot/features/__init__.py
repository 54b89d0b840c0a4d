"""One folder a feature. Each has an `install(parts)`, and `app.FEATURES` names them."""
