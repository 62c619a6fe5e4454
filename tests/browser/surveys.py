"""What the tests of the site's pages ask of a whole page."""

from tests.browser.test_accessibility import violations

SIZES = ((320, 568), (360, 740), (640, 400), (740, 360), (768, 1024), (1440, 900))
"""640 x 400 is a laptop at 200% zoom."""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def is_in_view(locator):
    box, size = locator.bounding_box(), locator.page.viewport_size
    return all(
        -0.5 <= box[start] <= size[length] - box[length] + 0.5
        for start, length in (("x", "width"), ("y", "height"))
    )


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def violations_by_theme(page):
    """Ends in the light theme, which is where a page starts."""
    found = {}
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]")
        found[theme] = violations(page)
    return found


def drag_finger(page, start, across, down):
    """With touch events that the browser takes for a person's, and may scroll with."""
    tools = page.context.new_cdp_session(page)
    for step in range(11):
        point = {"x": start[0] + across * step / 10, "y": start[1] + down * step / 10}
        kind = "touchMove" if step else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    # A finger that rests before it lifts leaves the page with no momentum.
    page.wait_for_timeout(150)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tools.detach()
