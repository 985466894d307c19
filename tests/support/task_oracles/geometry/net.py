from tests.support import oracle

# The eleven nets of a cube, as every book of solids draws them.
NETS = [
    "X.../XXXX/X...",
    "X.../XXXX/.X..",
    "X.../XXXX/..X.",
    "X.../XXXX/...X",
    ".X../XXXX/.X..",
    ".X../XXXX/..X.",
    "XX../.XXX/.X..",
    "XX../.XXX/..X.",
    "XX../.XXX/...X",
    "XX../.XX./..XX",
    "XXX../..XXX",
]
FORMS = {oracle.turns_and_mirrors(net) for net in NETS}


def check(task, rules):
    folding = [n for n, shape in enumerate(task["shapes"]) if oracle.turns_and_mirrors(shape) in FORMS]
    assert folding == [task["answer"]]
