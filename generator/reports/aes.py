"""AES (FIPS 197) in plain Python, for opening a form that a viewer saved encrypted but without a password.

pypdf leaves AES to a compiled library. An installed rodprint has one, so this serves only the studio in a
browser, which has none. Nothing here guards a secret.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import getitem, xor

BLOCK = 16
_WORD = 4
_POLYNOMIAL = 0x11B
_AFFINE_CONSTANT = 0x63
_MIX = (2, 1, 1, 3)
_UNMIX = (14, 9, 13, 11)
_NO_MIX = (1, 0, 0, 0)

Tables = list[list[int]]
"""For each of a block's bytes and each of its values, what it adds to the block after a round."""


def _times(value: int, factor: int) -> int:
    """The product in AES's field of 256 numbers."""
    product = 0
    while factor:
        if factor & 1:
            product ^= value
        value = value << 1 ^ (_POLYNOMIAL if value & 0x80 else 0)
        factor >>= 1
    return product


@cache
def _substitution() -> bytes:
    powers = [1]
    for _ in range(254):
        powers.append(_times(powers[-1], 3))
    inverses = {power: powers[-exponent] for exponent, power in enumerate(powers)} | {0: 0}

    def affine(value: int) -> int:
        # The byte beside itself, so that a shift rotates it.
        doubled = value << 8 | value
        return reduce(xor, (doubled >> shift for shift in range(4, 9)), _AFFINE_CONSTANT) & 0xFF

    return bytes(affine(inverses[value]) for value in range(256))


@cache
def _tables(box: bytes, shift: int, mix: Sequence[int]) -> Tables:
    """A round substitutes from `box`, moves each row by `shift` columns for each row above it, and mixes."""
    products = [[_times(value, factor) for factor in mix] for value in box]
    tables = []
    for place in range(BLOCK):
        column, row = divmod(place, _WORD)
        columns_after = _WORD - 1 - (column + shift * row) % _WORD
        words = (bytes(each[-row:] + each[:-row]) for each in products)
        tables.append([int.from_bytes(word) << 8 * _WORD * columns_after for word in words])
    return tables


def _round(block: int, tables: Tables, key: int = 0) -> int:
    return reduce(xor, map(getitem, tables, block.to_bytes(BLOCK)), key)


def _round_keys(key: bytes) -> list[int]:
    words = [key[start : start + _WORD] for start in range(0, len(key), _WORD)]
    length = len(words)
    constant = 1
    while len(words) < _WORD * (length + 7):
        word = words[-1]
        added = 0
        if len(words) % length == 0:
            word = (word[1:] + word[:1]).translate(_substitution())
            added = constant << 24
            constant = _times(constant, 2)
        elif length == 8 and len(words) % length == 4:
            word = word.translate(_substitution())
        words.append((int.from_bytes(word) ^ int.from_bytes(words[-length]) ^ added).to_bytes(_WORD))
    return list(_blocks(b"".join(words)))


def _blocks(data: bytes) -> Iterator[int]:
    return (int.from_bytes(data[start : start + BLOCK]) for start in range(0, len(data), BLOCK))


def _cipher(block: int, keys: Sequence[int], middle: Tables, last: Tables) -> int:
    block ^= keys[0]
    for key in keys[1:-1]:
        block = _round(block, middle, key)
    return _round(block, last, keys[-1])


def aes_cbc_encrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    keys = _round_keys(key)
    middle = _tables(_substitution(), -1, _MIX)
    last = _tables(_substitution(), -1, _NO_MIX)
    blocks = [int.from_bytes(iv)]
    for block in _blocks(data):
        blocks.append(_cipher(block ^ blocks[-1], keys, middle, last))
    return b"".join(block.to_bytes(BLOCK) for block in blocks[1:])


def aes_ecb_decrypt(key: bytes, data: bytes) -> bytes:
    unchanged = bytes(range(256))
    box = bytes.maketrans(_substitution(), unchanged)
    first, *inner, final = reversed(_round_keys(key))
    keys = [first, *(_round(each, _tables(unchanged, 0, _UNMIX)) for each in inner), final]
    middle = _tables(box, 1, _UNMIX)
    last = _tables(box, 1, _NO_MIX)
    return b"".join(_cipher(block, keys, middle, last).to_bytes(BLOCK) for block in _blocks(data))


def aes_cbc_decrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    return bytes(map(xor, aes_ecb_decrypt(key, data), iv + data))


class CryptAES:
    """A PDF's string or stream: the initial vector, the text, and padding whose bytes give its length."""

    def __init__(self, key: bytes) -> None:
        self.key = key

    def decrypt(self, data: bytes, *, strict: bool = True) -> bytes:
        padded = aes_cbc_decrypt(self.key, data[:BLOCK], data[BLOCK:])
        return padded[: -padded[-1]] if padded else b""


LENT = (aes_cbc_encrypt, aes_cbc_decrypt, aes_ecb_decrypt, CryptAES)
"""Each takes the place of its namesake in `pypdf._encryption`."""


def lend_to_pypdf() -> None:
    """Fills the gaps that pypdf has when it finds no compiled library. It has no public way to be given one."""
    from pypdf import _crypt_providers, _encryption

    if _crypt_providers.crypt_provider[0] == "local_crypt_fallback":
        for ours in LENT:
            setattr(_encryption, ours.__name__, ours)
