"""The manual's tables and links."""

import re

import pytest

from benchmarks import figures, tables
from benchmarks.layouts import Table, figure
from tests.data import ROOT

PAGES = [*ROOT.glob("*.md"), ROOT / "example_bot/README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", tables.PAGES, ids=lambda page: page.name)
def test_the_tables_show_the_published_results(page):
    text = page.read_text("utf-8")
    assert tables.PLACE.search(text)
    assert tables.fill(text, figures.read(figures.PUBLISHED)) == text


@pytest.mark.parametrize(("timed", "expected"), [(True, ["1", "1"]), (False, ["2", "1"])])
def test_times_are_compared_only_within_a_run(timed, expected):
    results = [{"run": run, "model": model, "s": 0} for run, model in ("1a", "1b", "2a")]
    rows = {name: {"model": name} for name in "ab"}
    used = tables.sources(Table({}, "", rows, {"Seconds": figure("s")}, timed), results)
    assert [row["run"] for row in used] == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))  # Annotations look like links.
    for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", x).lower().replace(" ", "-") for x in headings}
