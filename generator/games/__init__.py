"""The rules and the odds of both games. Nothing here knows a page."""
