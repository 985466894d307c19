"""Fractions as pairs of whole numbers."""


def pair(text):
    top, _, bottom = text.partition("/")
    return int(top), int(bottom or 1)


def assert_lowest_terms_of(text, top, bottom):
    above, below = pair(text)
    assert above * bottom == below * top
    assert not any(above % each == below % each == 0 for each in range(2, below + 1))
    assert ("/" in text) == (below > 1)
