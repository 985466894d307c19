"""Picks parts out of a build's JSON."""


def tasks_of(built):
    return [task for sheet in built["sheets"] for task in sheet.get("tasks", ())]
