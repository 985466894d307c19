"""Picks parts out of a build's JSON."""


def tasks_of(built):
    return [task for sheet in built["sheets"] for task in sheet.get("tasks", ())]


def shapes_of(built):
    return [[figure["shape"] for figure in sheet["figures"]] for sheet in built["sheets"] if sheet["kind"] == "board"]
