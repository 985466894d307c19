"""The checkers: a PDF form and a web page that judge a game, with their scripts."""
