"""The manual's made page is current, and its links lead somewhere."""

import re

import pytest

from support import manual

ROOT = manual.PAGE.parents[1]


def test_the_page_of_modes_is_what_the_modes_declare():
    assert manual.PAGE.read_text() == manual.page(), "run python tests/support/manual.py"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=str)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), (file, anchor)
