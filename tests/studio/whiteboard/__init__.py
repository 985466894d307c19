"""The whiteboard, in Chromium and as requests."""
