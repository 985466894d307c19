"""A config that was stored in an old code page keeps its letters."""

import pytest


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Małgorzata Przykładowa", "Paweł Próbny"]),
        ("cp1251", ["Олена Приклад", "Іван Зразок"]),
        ("cp1252", ["Väinö Mallikas", "Åsa Påhittad"]),
        ("cp1257", ["Jānis Piemērs", "Eglė Pavyzdytė"]),
    ],
)
def test_names_come_out_right_and_an_unusual_guess_is_told(build, encoding, names):
    built = build(f"pupils: [{', '.join(names)}]\nmaterials: [{{kind: grid, per: pupil}}]".encode(encoding))
    assert [sheet["pupil"] for sheet in built["sheets"]] == names
    assert [each["code"] for each in built["warnings"]] == ([] if encoding == "cp1252" else ["code-page-guessed"])
