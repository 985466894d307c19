"""The back ends: PDF, SVG, PNG and the two checkers. They draw what a document says and decide nothing."""
