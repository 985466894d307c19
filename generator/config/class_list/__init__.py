"""Reads a class from a text file, a workbook or a paste."""
