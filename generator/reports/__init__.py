"""What `solve`, `score` and `analyze` find out, as data, as lines of text and as pages."""
