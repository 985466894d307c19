"""From a config to files, written whole or not at all."""
