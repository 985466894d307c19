"""Makes the checkers that go with a lesson's score sheets."""

from collections.abc import Iterator

from generator.config.settings import Material
from generator.document import Checker
from generator.materials.lesson import Lesson


def has_checker(material: Material) -> bool:
    return material.kind == "score-sheet" and material.options.checker


def checkers(material: Material, lesson: Lesson) -> Iterator[Checker]:
    """The material's checker in the config's language, then in each other that a pupil reads."""
    config = lesson.config
    for language in dict.fromkeys([config.language, *(pupil.language for pupil in config.pupils)]):
        if language:
            yield _checker(material, lesson.edition(language, ()))


def _checker(material: Material, edition: Lesson) -> Checker:
    options = material.options
    if options.game == "capture":
        from generator.checker import capture_form

        return capture_form.checker(edition, options)
    from generator.checker import packing_form

    largest = max(len(copy.members) for copy in edition.copies(options))
    return packing_form.checker(edition, options, options.seats(largest, edition.config.group_size))
