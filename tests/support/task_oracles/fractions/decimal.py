def check(task, rules):
    """Moves the point in the digits."""
    places = {10: 1, 100: 2}[task["unit"]]
    digits = str(sum(task["lengths"])).zfill(places + 1)
    assert task["answer"] == f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")
