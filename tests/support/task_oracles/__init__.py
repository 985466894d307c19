"""A check for each type of task, from its JSON alone. Nothing here imports the product."""
