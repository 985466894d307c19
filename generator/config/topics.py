"""The values by which a config names a ready topic's words."""

from collections.abc import Callable, Sequence

from generator.config.reader import Field, Reader, Schema, scalar
from generator.config.yaml_text.tree import Node
from generator.text.errors import closest, problem
from generator.text.languages import keyword
from generator.text.topics import keys_with, topic_names

CHECK = "check"
"""The `lesson` that closes a topic."""


class TopicKey(Field[str]):
    """No form shows it: a teacher changes the words by giving their own."""

    form = "hidden"
    kind = "name"
    metavar = "NAME"

    def __init__(self, known: Callable[[], Sequence[str]]) -> None:
        """`known` is called only for a config that has the key, since it reads every topic's file."""
        self._known = known

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node).text
        key = keyword(text)
        known = self._known()
        if key not in known:
            raise problem("unknown-topic-key", node.place, text=text, guess=closest(key, known))
        return key

    def schema(self) -> Schema:
        return {"type": "string"}


TOPIC = TopicKey(topic_names)
LESSON = TopicKey(lambda: [*keys_with("goal"), CHECK])
PHRASE = TopicKey(lambda: keys_with("prompt"))
