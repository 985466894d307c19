"""Composing a worksheet or a deck on its page."""

from generator.studio.tasks import form, picker

REQUESTS = {"form": form.described, "trial": form.trial, "pictures": picker.pictures}
