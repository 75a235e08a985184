"""Public data sets with entities. docs/benchmarks.md gives their protocols and credits."""

import csv
import json
import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

FOLDS = 5

Span = tuple[int, int, str]


class Row(NamedTuple):
    text: str
    intent: str
    spans: list[Span]

    def annotated(self) -> str:
        """In Rasa's notation, which cannot show a span inside another."""
        marked, done = "", 0
        for start, end, name in sorted(self.spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                marked += f"{self.text[done:start]}[{self.text[start:end]}]({name})"
                done = end
        return marked + self.text[done:]


Split = tuple[list[Row], list[Row]]  # These are the rows to train on and those to score.


def restaurants(train: str, data: Path, split: str) -> Split:
    """It has no intents, so a message's is whether it gives a value."""

    def read(name: str) -> list[Row]:
        file = data / f"task-specific-datasets/span_extraction/restaurant8k/{name}.json"
        rows = []
        for row in json.loads(file.read_bytes()):
            places = [(label["valueSpan"], label["slot"]) for label in row.get("labels", [])]
            spans = [(one.get("startIndex", 0), one["endIndex"], slot) for one, slot in places]
            rows.append(
                Row(row["userInput"].get("text", ""), "inform" if spans else "other", spans)
            )
        return rows

    rows = read(train)
    test = read("test") if split == "test" else read("train_2")[len(rows) :]
    if not test:
        raise SystemExit(f"Training on {train} leaves no rows for validation.")
    return [row for row in rows if row.text], test


def snips(size: int, data: Path, split: str) -> Split:
    def read(part: str) -> list[Row]:
        folder = data / "SlotGated-SLU/data/snips" / part
        files = (
            (folder / x).read_text("utf-8").splitlines() for x in ("seq.in", "label", "seq.out")
        )
        return [
            from_bio(text.split(), tags.split(), intent.strip())
            for text, intent, tags in zip(*files, strict=True)
        ]

    return random.Random(0).sample(read("train"), size), read(split)


def multidogo(data: Path, split: str) -> Split:
    """Its tags mark no beginning, so a run of one tag is one value."""

    def read(part: str, size: int) -> list[Row]:
        folder = data / "multi-domain-goal-oriented-dialogues-dataset/data/paper_splits"
        file = folder / f"splits_annotated_at_turn_level/airline/{part}.tsv"
        rows: dict[str, Row] = {}
        for turn in csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t"):
            words, names = turn["utterance"].split(), turn["slot-labels"].split()
            if words and len(words) == len(names) and turn["intent"].isalpha():
                tags = [name if name == "O" else f"I-{name}" for name in names]
                rows.setdefault(" ".join(words), from_bio(words, tags, turn["intent"]))
        return random.Random(0).sample([*rows.values()], min(size, len(rows)))

    return read("train", 350), read("test" if split == "test" else "dev", 700)


def xsid(language: str, data: Path, split: str, fold: int = 0) -> Split:
    """It has no training split, so one fold of `valid` serves for validation."""

    def read(part: str) -> list[Row]:
        rows = []
        for lines in _blocks(data / f"xsid/data/xSID-0.7/{language}.{part}.conll"):
            _, words, intents, tags = zip(*lines, strict=True)
            # To Rasa, a slash makes a retrieval intent.
            intent, *names = (name.replace("/", "_") for name in (intents[0], *tags))
            rows.append(from_bio(words, names, intent, gap="" if language == "zh" else " "))
        return rows

    rows = read("valid")
    if split == "test":
        return rows, read("test")
    return [row for n, row in enumerate(rows) if n % FOLDS != fold], rows[fold::FOLDS]


def klue(data: Path, split: str) -> Split:
    """A sentence's source is its intent."""
    file = data / "KLUE/klue_benchmark/klue-ner-v1.1/klue-ner-v1.1_dev.tsv"
    headings = (line for line in file.read_text("utf-8").splitlines() if line.startswith("## klue"))
    rows = []
    for heading, lines in zip(headings, _blocks(file), strict=True):
        letters, tags = zip(*lines, strict=True)
        if len(letters) <= 60 and set("()[]").isdisjoint(letters):
            rows.append(from_bio(letters, tags, "news" if "wikitree" in heading else "review", ""))
    random.Random(0).shuffle(rows)
    return rows[:500], rows[-700:] if split == "test" else rows[500:-700]


def from_bio(words: Sequence[str], tags: Sequence[str], intent: str, gap: str = " ") -> Row:
    spans: list[Span] = []
    place, previous = 0, "O"
    for word, tag in zip(words, tags, strict=True):
        if tag != "O":
            start = spans.pop()[0] if tag == f"I-{previous[2:]}" else place
            spans.append((start, place + len(word), tag[2:]))
        place, previous = place + len(word) + len(gap), tag
    return Row(gap.join(words), intent, spans)


def _blocks(file: Path) -> list[list[list[str]]]:
    """The cells of each sentence of a CoNLL file, without its comments."""
    blocks = (block.split("\n") for block in file.read_text("utf-8").split("\n\n"))
    rows = (
        [x.split("\t") for x in lines if x and not x.startswith(("# ", "## "))] for lines in blocks
    )
    return [*filter(None, rows)]


class EntitySet(NamedTuple):
    read: Callable[[Path, str], Split]
    language: str = "en"


SETS = {
    "restaurants-256": EntitySet(partial(restaurants, "train_5")),
    "restaurants-2049": EntitySet(partial(restaurants, "train_2")),
    "snips-350": EntitySet(partial(snips, 350)),
    "snips-3500": EntitySet(partial(snips, 3_500)),
    "multidogo-350": EntitySet(multidogo),
    "klue-500": EntitySet(klue, "ko"),
    **{f"xsid-{x}-300": EntitySet(partial(xsid, x), x) for x in ("de", "tr", "ar", "zh")},
}
