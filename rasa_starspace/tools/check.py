"""A model's scores on test data, and the messages that got worse than with another model."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rasa_starspace.errors import some
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.archive import Model
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.nlu_files import Example, Location
from rasa_starspace.tools.outcomes import (
    HARM,
    OUT_ACCEPTED,
    REFUSED,
    RIGHT,
    WRONG,
    Result,
    ScoredEntity,
    counts,
    entity_sets,
    judge,
    known_labels,
)
from rasa_starspace.tools.workers import Workers

SHOWN = 20
TITLES = {
    RIGHT: "Right",
    WRONG: "Wrong",
    REFUSED: "Refused",
    OUT_ACCEPTED: "Out of scope, accepted",
    "entity_f1": "Entities, F1",
}


def check(
    models: Sequence[Model], examples: list[Example], workers: Workers, console: Console
) -> dict[str, Any]:
    """`models` are the one to check and perhaps a baseline. docs/commands.md has the keys."""
    texts, parses = [example.text for example in examples], []
    for model in models:
        parsed = workers.map(Model.parse_all, model, texts)
        parses.append([*console.track(parsed, model.archive.name, len(texts))])
    # What only the baseline knows is in scope too, or deleting a label would go unnoticed.
    known = set().union(*map(known_labels, models, parses))
    known |= {example.label for example in examples if "/" in example.label}
    kinds = {entity["entity"] for example in examples for entity in example.entities}
    new, *baseline = (judge(examples, own, known) for own in parses)
    trained = {canonical(t) for x in models[0].retrievers if x.examples for t in x.examples.texts}
    findings = _scores(models[0], new, kinds) | {
        "out_of_scope_labels": Counter(x.example.label for x in new if not x.in_scope),
        "seen_in_training": sum(canonical(example.text) in trained for example in examples),
        "errors": [_where(x) | _got(x, kinds) for x in new if any(_harm(x, kinds))],
    }
    for old in baseline:
        pairs = list(zip(old, new, strict=True))
        findings["baseline"] = _scores(models[1], old, kinds)
        findings["better"] = sum(
            _is_worse(a, b, kinds) and not _is_worse(b, a, kinds) for a, b in pairs
        )
        findings["worse"] = [
            _where(now) | _got(now, kinds) | {"baseline": _got(before, kinds)}
            for before, now in pairs
            if _is_worse(now, before, kinds)
        ]
    return findings


def _scores(model: Model, results: list[Result], kinds: Collection[str]) -> dict[str, Any]:
    found = counts(results)
    sets = [entity_sets(result, kinds) for result in results]
    annotated, extracted = (sum(len(pair[n]) for pair in sets) for n in (0, 1))
    right = sum(len(expected & got) for expected, got in sets)
    percent = {name: _percent(found[name], found["in_scope"]) for name in (RIGHT, WRONG, REFUSED)}
    percent |= {
        OUT_ACCEPTED: _percent(found[OUT_ACCEPTED], found["out_of_scope"]),
        "entity_precision": _percent(right, extracted),
        "entity_recall": _percent(right, annotated),
        "entity_f1": _percent(2 * right, annotated + extracted),
    }
    entities = {"entities": annotated, "entities_found": extracted, "entities_right": right}
    return {"model": str(model.archive), "counts": found | entities, "percent": percent}


def _percent(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


def _harm(result: Result, kinds: Collection[str]) -> tuple[int, int]:
    expected, found = entity_sets(result, kinds)
    return HARM[result.outcome], len(expected ^ found)


def _is_worse(one: Result, other: Result, kinds: Collection[str]) -> bool:
    return any(a > b for a, b in zip(_harm(one, kinds), _harm(other, kinds), strict=True))


def _where(result: Result) -> dict[str, Any]:
    text, label, _, place = result.example
    return place._asdict() | {"text": text, "label": label}


def _got(result: Result, kinds: Collection[str]) -> dict[str, Any]:
    def named(entities: set[ScoredEntity]) -> list[str]:
        return [f"{x.name}={x.value or x.text}" for x in sorted(entities)]

    expected, found = entity_sets(result, kinds)
    return {
        "outcome": result.outcome,
        "reply": result.parse.reply or None,
        "confidence": result.parse.confidence,
        "entities_missed": named(expected - found),
        "entities_wrong": named(found - expected),
    }


def summary(findings: dict[str, Any]) -> Iterator[str]:
    found, baseline = findings["counts"], findings.get("baseline")
    inside, outside = found["in_scope"], found["out_of_scope"]
    yield f"{findings['model']}: {inside:,} messages in scope, {outside:,} out of scope"
    for name, title in TITLES.items():
        if (percent := findings["percent"][name]) is not None:
            count = f"{found[name]:,}" if name in found else ""
            before = f"   baseline {baseline['percent'][name]:5.1f}%" if baseline else ""
            yield f"  {title:<23}{percent:5.1f}%{count:>7}{before}".rstrip()
    if labels := findings["out_of_scope_labels"]:
        yield f"Counted as out of scope: {some([f'{x} ({labels[x]:,})' for x in labels])}"
    if seen := findings["seen_in_training"]:
        yield f"Test messages that are training examples too, which flatters the model: {seen:,}."
    if baseline:
        worse = findings["worse"]
        yield f"\nAgainst {baseline['model']}: {len(worse):,} worse, {findings['better']:,} better"
        for one in worse[:SHOWN]:
            yield f"  {Location(one['file'], one['line'])}: {one['text']!r} ({one['label']})"
            yield f"      was {_told(one['baseline'])}; now {_told(one)}"
        if len(worse) > SHOWN:
            yield f"  The JSON has the other {len(worse) - SHOWN:,}."


def _told(got: dict[str, Any]) -> str:
    reply = RIGHT if got["outcome"] == RIGHT else f"taken for {got['reply']}"
    faults = [f"missing {x}" for x in got["entities_missed"]]
    faults += [f"with a wrong {x}" for x in got["entities_wrong"]]
    return ", ".join([reply if got["reply"] else REFUSED, *faults])
