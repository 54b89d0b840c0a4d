"""Each feature is one folder with an `install(parts)`, and `app.FEATURES` lists them all."""
