"""The last step of every job in the app: from a game's screens to its PDF."""

import re

from browsing import downloaded


def print_to_pdf(page, folder):
    """From any screen of a game. It prints the game night if one is chosen, or else the game."""
    if not re.search(r"#/game/[^/]+/print(/|$)", page.url):
        page.get_by_role("navigation", name="This game").get_by_role("link", name="Print").click()
    return downloaded(page, page.get_by_role("button", name="Download the PDF", exact=True), folder)
