"""From bytes to texts: one module for each format."""
