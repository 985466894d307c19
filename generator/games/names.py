"""Players' names, as every checker compares them. `generator/checker/rules/common.js` follows this."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

# The script's numbers are exact only up to 2⁵³, and the product of these two is below that.
_MULTIPLIER = 65_599
_MODULUS = 4_294_967_291


def folded_name(name: str) -> str:
    """Lower case, not `casefold`, since the script has to do the same."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())


def fingerprint(name: str) -> str:
    """Recognises a name that is typed, in a file that must not list the class. It is no secret against guessing."""
    units = folded_name(name).encode("utf-16-be", "surrogatepass")
    number = 0
    for high, low in zip(units[::2], units[1::2], strict=True):
        number = (number * _MULTIPLIER + (high << 8 | low)) % _MODULUS
    return str(number)


def shared_names(names: Iterable[str]) -> list[str]:
    """The fingerprints of the names, and the first names, that do not tell which of these pupils is meant."""
    whole = Counter(folded_name(name) for name in names if name.strip())
    first = Counter(name.split()[0] for name in whole.elements())
    return sorted(fingerprint(name) for name, pupils in {**first, **whole}.items() if pupils > 1)
