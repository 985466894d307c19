"""A teacher's jobs in the studio, in Chromium, on the server."""
