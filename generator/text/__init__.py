"""Words and letters: languages, phrases, error messages, fonts and the direction of writing."""
