"""Write the tables of docs/benchmarks.md and the README from the benchmarks' saved results.

New results in results/figures.jsonl replace the published ones that they measure again.
"""

import argparse
import json
import re
from collections.abc import Iterator
from operator import itemgetter

from benchmarks import figures
from benchmarks.figures import ROOT, Row
from benchmarks.layouts import TABLES, Table

PAGES = [ROOT / "README.md", ROOT / "docs/benchmarks.md"]
# These run none of our code, so a commit says nothing of their figures.
PEERS = ("diet", "crf")
PLACE = re.compile(r"(<!-- table: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def find(results: list[Row], cell: Row) -> Row | None:
    """The newest result that has the cell's figure and its other keys."""
    keys = {key: value for key, value in cell.items() if key not in ("figure", "digits")}
    found = (row for row in reversed(results) if keys.items() <= row.items())
    return next((row for row in found if cell["figure"] in row), None)


def sources(table: Table, results: list[Row]) -> list[Row]:
    """The results that fill the table. For one with times, those of the newest whole run."""
    cells = [cell for line in table.cells() for cell in line]
    if table.timed:
        runs = dict.fromkeys(row["run"] for row in reversed(results))
        by_run = ([row for row in results if row["run"] == run] for run in runs)
        known = [cell for cell in cells if find(results, cell)]
        results = next((rows for rows in by_run if all(find(rows, x) for x in known)), [])
    if not (found := [row for cell in cells if (row := find(results, cell))]):
        raise SystemExit(f"No one run has all the figures of the table on {table.corner}.")
    return found


def lines(table: Table, results: list[Row]) -> Iterator[str]:
    used = sources(table, results)
    yield f"| {' | '.join([table.corner, *table.columns])} |"
    yield "|---" * (1 + len(table.columns)) + "|"
    for heading, cells in zip(table.rows, table.cells(), strict=True):
        found = ((cell, find(used, cell)) for cell in cells)
        shown = [f"{row[x['figure']]:,.{x['digits']}f}" if row else "" for x, row in found]
        yield f"| {' | '.join([heading, *shown])} |"
    ours = sorted((row for row in used if row.get("config") not in PEERS), key=itemgetter("run"))
    *earlier, last = dict.fromkeys(row["commit"] for row in ours)
    commits = f"commits {', '.join(earlier)} and {last}" if earlier else f"commit {last}"
    machine = f", in one run on {used[0]['machine']}" if table.timed else ""
    yield f"\nMeasured at {commits}{machine}."


def fill(page: str, results: list[Row]) -> str:
    def table(place: re.Match) -> str:
        return "\n".join([place[1].strip(), *lines(TABLES[place[2]], results), place[3]])

    return PLACE.sub(table, page)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    results = sorted(
        figures.read(figures.PUBLISHED) + figures.read(figures.NEW), key=lambda row: row["run"]
    )
    for page in PAGES:
        page.write_text(fill(page.read_text("utf-8"), results), "utf-8")
    used = [row for table in TABLES.values() for row in sources(table, results)]
    kept = dict.fromkeys(f"{json.dumps(row)}\n" for row in results if row in used)
    figures.PUBLISHED.write_text("".join(kept))


if __name__ == "__main__":
    main()
