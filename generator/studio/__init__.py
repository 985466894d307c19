"""The studio's side of the pipeline: requests as JSON and bytes, with no Click and no disk."""
