"""Things to cut out: nets of dice, spinners and paper rods, and how they are fitted on a page."""
