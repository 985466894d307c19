"""A tournament: the seating for each game, a wall chart and diplomas."""

from generator.games.seating import repeats
from generator.materials.copies import Copy, told_apart
from generator.materials.lesson import Kind, Lesson, Product, Sheet
from generator.materials.tournament.chart import ChartRow, chart_pages
from generator.materials.tournament.diplomas import PLACES, Winner, diploma
from generator.materials.tournament.options import TournamentOptions
from generator.materials.tournament.tables import seating_pages

_UNKNOWN_CLASS = 24  # rows in the chart of a lesson that has no pupils, and so no seating


def build(options: TournamentOptions, lesson: Lesson) -> Product:
    config = lesson.config
    printed = told_apart(config.pupils)
    # Pupils who have no name are numbered, and find their number on the wall chart.
    names = [name or str(number) for number, name in enumerate(printed, 1)]
    seating = options.seating(config)
    seated = [[[names[place] for place in table] for table in game] for game in seating]
    met_again = repeats(seating)
    heading = options.title or lesson.words("tournament.title")
    winners = {
        "winners": [Winner(place=place) for place in PLACES],
        "everyone": [Winner(name) for name in printed or [""]],
        "nobody": [],
    }[options.diplomas]
    rows = [ChartRow(name) for name in printed or [""] * _UNKNOWN_CLASS]
    pages = [
        *(seating_pages(lesson, heading, options.game, seated, met_again) if seated else ()),
        *chart_pages(lesson, heading, options.game, rows, options.games),
        *(diploma(lesson, options.game, winner) for winner in winners),
    ]
    facts = {"game": options.game, "seating": seated, "repeats": met_again}

    def sheet(copy: Copy) -> Sheet:
        return Sheet(copy, pages, facts, numbered=False)

    return Product(heading, sheet, least_pages=len(pages))


KIND = Kind(TournamentOptions, build, usual_per="")
