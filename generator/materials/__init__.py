"""What is printed: one module or package for each kind in `kinds.py`, and the lesson that they are given."""
