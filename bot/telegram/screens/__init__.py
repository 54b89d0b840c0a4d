"""A lobby or a view in, text and a keyboard out. Pure; all wording comes from `locales/`."""
