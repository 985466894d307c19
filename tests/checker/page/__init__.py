"""The HTML checkers in Chromium, used as children at a shared tablet would use them."""
