"""Learning how words are built, from a list of them. Nothing here knows what a text is."""
