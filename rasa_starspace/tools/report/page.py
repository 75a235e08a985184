"""One HTML file, with all the findings as JSON and the scripts that draw them."""

import json
from importlib.resources import files
from string import Template
from typing import Any

import numpy as np
from plotly.offline import get_plotlyjs

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.retrieval.labels import Label, intent_of
from rasa_starspace.retrieval.retriever import SIMILAR
from rasa_starspace.text.normalization import MAX_CHARACTERS
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.nlu_files import NluFiles
from rasa_starspace.tools.report.evaluation import evaluate
from rasa_starspace.tools.report.held_out import confusions, cross_validate, suspects
from rasa_starspace.tools.report.projection import points
from rasa_starspace.tools.report.quotes import Quotes
from rasa_starspace.tools.report.repeats import repeats

MAX_ROWS = 500

SCRIPTS = [
    "elements",
    "map",
    "reading",
    "matches",
    "dialog",
    "lists",
    "errors",
    "threshold",
    "page",
]


def gather(bot: Bot, nlu: NluFiles, test: NluFiles | None, console: Console) -> dict[str, Any]:
    console.say("Featurizing the examples")
    labels, quotes = bot.labels(nlu.data), Quotes(bot.retriever, nlu)
    examples = {(label.name, x.text): x for label in labels for x in label.examples}
    if not examples:
        raise StarSpaceError(
            "--nlu has no example of the selector's retrieval intents. "
            "Name the data that the model was trained on."
        )
    held_out = cross_validate(labels, bot.component.options, bot.glossary(nlu.data), console.say)
    sizes = {label.name: len(label.examples) for label in labels}
    confused = [
        {
            "labels": [mistakes[0].label, mistakes[0].rival],
            "size": sizes[mistakes[0].label] + sizes[mistakes[0].rival],
            "examples": [quotes.quote(one.label, one.text) for one in mistakes],
        }
        for mistakes in confusions(held_out)
    ]
    suspected = _cut([x._asdict() | quotes.quote(x.label, x.text) for x in suspects(held_out)])
    for row in suspected["rows"]:
        query = bot.retriever.encoder.encode(examples[row["label"], row["text"]])
        row["near"] = quotes.nearest(query, row["label"])
    console.say("Drawing the map")
    return {
        "model": bot.archive.name,
        "examples": sum(sizes.values()),
        "intents": len({intent_of(name) for name in sizes}),
        "answers": sum("/" in name for name in sizes),
        "unjudged": sum(sizes.values()) - len(held_out),
        "untrained": _untrained(bot, labels),
        "points": [x | quotes.quote(x["label"], x["text"]) for x in points(bot.retriever, labels)],
        "confusions": _cut(confused + _lookalikes(labels, quotes)),
        "suspects": suspected,
        "repeats": _cut(_repeated([quotes.quote(*example) for example in examples])),
        "test": test and evaluate(bot, test, quotes, console),
    }


def _lookalikes(labels: list[Label], quotes: Quotes) -> list[dict[str, Any]]:
    """A label's only example cannot be held out, so it is compared with the other labels'."""
    names, pairs = np.array(quotes.retriever.labels), {}
    for label in (label for label in labels if len(label.examples) == 1):
        (example,) = label.examples
        query = quotes.retriever.encoder.encode(example)
        for near in quotes.nearest(query, among=names != label.name)[:1]:
            if near["similarity"] >= SIMILAR:
                pairs[frozenset((label.name, near["label"]))] = {
                    "labels": [label.name, near["label"]],
                    "similarity": near["similarity"],
                    "examples": [quotes.quote(label.name, example.text), near],
                }
    return sorted(pairs.values(), key=lambda pair: pair["similarity"], reverse=True)


def _repeated(examples: list[dict[str, str]]) -> list[dict[str, Any]]:
    """Conflicts between labels come first, and then the largest groups."""
    groups = [[examples[row] for row in rows] for rows in repeats([e["text"] for e in examples])]
    found = [(len({example["label"] for example in group}) > 1, group) for group in groups]
    found.sort(key=lambda pair: (pair[0], len(pair[1])), reverse=True)
    return [{"conflict": conflict, "examples": group} for conflict, group in found]


def _untrained(bot: Bot, labels: list[Label]) -> int:
    names, kept = bot.retriever.labels, bot.retriever.examples
    assert kept
    trained = {(text.strip(), names[n]) for text, n in zip(kept.texts, kept.labels, strict=True)}
    return sum(
        (example.text[:MAX_CHARACTERS].strip(), label.name) not in trained
        for label in labels
        for example in label.examples
    )


def _cut(rows: list[Any]) -> dict[str, Any]:
    return {"count": len(rows), "rows": rows[:MAX_ROWS]}


def render(findings: dict[str, Any]) -> str:
    def read(name: str) -> str:
        return (files("rasa_starspace.tools.report") / name).read_text("utf-8")

    return Template(read("page.html")).substitute(
        style=read("page.css"),
        plotly=get_plotlyjs(),
        script="".join(read(f"{name}.js") for name in SCRIPTS),
        # With no "<" in it, no text can end the script element.
        findings=json.dumps(findings).replace("<", "\\u003c"),
    )
