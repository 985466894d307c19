"""Builds pages out of measured parts: text, frames, tables and the pictures that several materials share."""
