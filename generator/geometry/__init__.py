"""Shapes and nets. Nothing here knows a game or a page."""
