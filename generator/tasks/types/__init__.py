"""The types of task: a folder for each strand, which lists its own in `TYPES`."""
