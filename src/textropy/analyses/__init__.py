"""The analyses, by family. They live here so that `textropy.keywords` can be the function."""
