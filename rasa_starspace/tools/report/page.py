"""The findings as JSON, and the page that draws them."""

import json
from collections.abc import Callable
from importlib.resources import files
from string import Template
from typing import Any

import numpy as np
from plotly.offline import get_plotlyjs

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.features.text import MAX_CHARACTERS
from rasa_starspace.model.labels import Label, intent_of
from rasa_starspace.tools.archive import Bot, TrainingData, labelled_texts
from rasa_starspace.tools.explain import SIMILAR, neighbours
from rasa_starspace.tools.report.evaluation import evaluate
from rasa_starspace.tools.report.held_out import confusions, judge, suspects
from rasa_starspace.tools.report.projection import points
from rasa_starspace.tools.report.repeats import repeats

MAX_ROWS = 500


def gather(
    bot: Bot, data: TrainingData, test: TrainingData | None, progress: Callable[[str], None]
) -> dict[str, Any]:
    progress("Featurizing the examples")
    labels = bot.labels(data)
    examples = [{"text": e.text, "label": label.name} for label in labels for e in label.examples]
    if not examples:
        raise StarSpaceError(
            "--nlu has no example of the selector's retrieval intents. "
            "Name the data that the model was trained on."
        )
    verdicts = judge(labels, bot.component.options, bot.glossary(data), progress)
    sizes = {label.name: len(label.examples) for label in labels}
    confused = [
        {
            "labels": [mistakes[0].label, mistakes[0].rival],
            "mistakes": len(mistakes),
            "examples": sizes[mistakes[0].label] + sizes[mistakes[0].rival],
            "worst": [{"text": one.text, "label": one.label} for one in mistakes[:2]],
        }
        for mistakes in confusions(verdicts)
    ]
    progress("Drawing the map")
    findings = {
        "model": bot.archive.name,
        "examples": len(examples),
        "intents": len({intent_of(name) for name in sizes}),
        "answers": sum("/" in name for name in sizes),
        "unjudged": len(examples) - len(verdicts),
        "untrained": _untrained(bot, labels),
        "points": points(bot.retriever, labels),
        "confusions": _cut(confused + _lookalikes(bot, labels)),
        "suspects": _cut([verdict._asdict() for verdict in suspects(verdicts)]),
        "repeats": _cut(_repeated(examples)),
    }
    if test:
        progress("Parsing the test messages")
        known = set(bot.retriever.labels)
        if not bot.has_classifier:
            known |= {label for _, label in labelled_texts(data)}
        results = evaluate(bot, labelled_texts(test), known | set(map(intent_of, known)))
        findings["test"] = results | {"errors": _cut(results["errors"])}
    return findings


def render(findings: dict[str, Any]) -> str:
    def read(name: str) -> str:
        return (files("rasa_starspace.tools.report") / name).read_text("utf-8")

    return Template(read("page.html")).substitute(
        style=read("page.css"),
        plotly=get_plotlyjs(),
        script=read("map.js") + read("page.js"),
        # With no "<" in it, no text can end the script element.
        findings=json.dumps(findings).replace("<", "\\u003c"),
    )


def _lookalikes(bot: Bot, labels: list[Label]) -> list[dict[str, Any]]:
    """A label's only example cannot be held out, so it is compared with the other labels'."""
    names, pairs = np.array(bot.retriever.labels), {}
    for label in (label for label in labels if len(label.examples) == 1):
        (example,) = label.examples
        query = bot.retriever.read(example).query
        for near in neighbours(bot.retriever, query, 1, among=names != label.name):
            if near.similarity >= SIMILAR:
                pairs[frozenset((label.name, near.label))] = {
                    "labels": [label.name, near.label],
                    "similarity": near.similarity,
                    "worst": [{"text": example.text, "label": label.name}, near._asdict()],
                }
    return sorted(pairs.values(), key=lambda pair: pair["similarity"], reverse=True)


def _repeated(examples: list[dict[str, str]]) -> list[dict[str, Any]]:
    """Conflicts between labels first, then the largest groups."""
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
