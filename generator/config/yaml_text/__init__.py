"""Parses YAML as teachers type it: its traps, its repairs and its errors."""
