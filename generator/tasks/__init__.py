"""What a task is, how it is dealt and how it is drawn. Nothing here knows a page."""
