"""Values that name a shipped file or a teacher's own."""

from pathlib import Path

from generator.config.fields import Choice
from generator.config.reader import Reader, Schema, scalar
from generator.config.yaml_text.tree import Node
from generator.resources import templates
from generator.text.errors import closest, problem
from generator.text.languages import keyword
from generator.text.wording import Values


class Shipped(Choice):
    """The files in one of the shipped folders, by name."""

    def __init__(self, folder: str, names: str) -> None:
        self.paths = templates(folder)
        super().__init__(self.paths, names)

    def path(self, node: Node, reader: Reader) -> Path:
        """Of the shipped file that is named, or else of the teacher's own."""
        named = scalar(node)
        if name := self.word_for(named.text):
            return self.paths[name]
        if "." not in named.text:
            guess = closest(keyword(named.text), self.spellings())
            known = Values(self.names, self.words)
            raise problem("not-shipped", node.place, text=named.text, known=known, guess=guess)
        return reader.path(named)

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"type": "string", "pattern": "\\."}]}
