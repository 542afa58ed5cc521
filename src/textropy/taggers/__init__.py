"""Tags and lemmas for strings. Nothing here knows what a text is."""
