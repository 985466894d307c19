"""What a child does on a checker's page, and sees there."""

from pathlib import Path

import pymupdf

DRAWN_RODS = """id => [...document.querySelectorAll(id + ' svg')].flatMap((svg, layer) =>
    [...svg.querySelectorAll('.rod')].map(rod => {
        const [column, row, w, h] = ['x', 'y', 'width', 'height'].map(name => Math.round(rod.getAttribute(name)));
        return {layer: layer + 1, row, column, length: w * h, direction: h > 1 ? 'down' : 'across'};
    }))"""
SET_FIELDS = """values => Object.entries(values).forEach(([id, value]) => {
    document.getElementById(id).value = value;
}) || document.getElementById('notes').dispatchEvent(new Event('input', {bubbles: true}))"""
PRESS = """([id, labels]) => labels.forEach(label => {
    const button = [...document.querySelectorAll(`#${id} button`)].find(each => each.textContent === label);
    const shown = button.checkVisibility({visibilityProperty: true});
    if (button.disabled || !shown) throw new Error(`${label} cannot be pressed`);
    button.click();
})"""
IN_SIGHT = """element => {
    const clipped = each => each && (getComputedStyle(each).clipPath !== 'none' || clipped(each.parentElement));
    return element.checkVisibility({visibilityProperty: true}) && !clipped(element);
}"""


def press(page, where, *labels):
    """Quicker than tapping, for long games. A button that a child could not press fails the test."""
    page.evaluate(PRESS, [where, list(map(str, labels))])


def sit(page, *names):
    for name in names:
        page.locator("#class").get_by_role("button", name=name).first.tap()
    page.tap("#start")


def seen(page):
    return page.inner_text("body")


def in_sight(page, selector):
    """Whether any of it is painted. Playwright also calls an element visible that is clipped away."""
    return page.locator(selector).evaluate(IN_SIGHT)


def card(page):
    """The one round that is in sight."""
    return page.locator(".round:visible")


def answer(page, roll, figure, layers=1, spare=(), claim=None):
    """Fills in the round that is in sight and, given a claim, checks it."""
    prefix = card(page).get_attribute("id").removesuffix("card")
    page.focus(f"#{prefix}white")
    for count in roll:
        page.keyboard.type(str(count))
        page.keyboard.press("Tab")
    card(page).locator(".choices button").nth("ABCD".index(figure)).click()
    if layers:
        card(page).locator(".layers button").nth(layers - 1).click()
    for length in spare:
        card(page).locator(f".in-figure button:has([style*='length:{length}'])").first.click()
    if claim is not None:
        page.fill(f"#{prefix}claim", str(claim))
        page.click(f"#{prefix}check")
    return prefix


def saved(page):
    if not page.is_visible("#results"):
        page.click("#show-results")
    with page.expect_download() as download:
        page.click("#save-results")
    name = download.value.suggested_filename
    download.value.save_as(name)
    assert name in page.inner_text("#saved")
    return Path(name)


def printed_pages(page):
    return [each.get_text() for each in pymupdf.open(stream=page.pdf(format="Letter"))]
