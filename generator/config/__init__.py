"""Reads what teachers type and save, into typed values that remember where they came from."""
