"""The built PDF's script, run by a real PDF engine, against `rodprint score` on the saved file."""
