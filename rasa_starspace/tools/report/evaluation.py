"""The bot on test data: what customers get now, and what they would get at each threshold."""

from collections import Counter
from typing import Any

import numpy as np
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier

from rasa_starspace.components.selector import BiEncoderResponseSelector
from rasa_starspace.rasa_io.parses import SUGGESTIONS
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.console import Console
from rasa_starspace.tools.nlu_files import NluFiles
from rasa_starspace.tools.outcomes import RIGHT, Result, counts, judge, known_labels
from rasa_starspace.tools.parse import REFUSALS, Parse
from rasa_starspace.tools.report.causes import Causes, unknown_labels
from rasa_starspace.tools.report.quotes import Quotes

THRESHOLDS = np.arange(101) / 100


def evaluate(bot: Bot, test: NluFiles, quotes: Quotes, console: Console) -> dict[str, Any]:
    examples = test.examples()
    inspected = (bot.inspect(x.text) for x in console.track(examples, "Parsing the test messages"))
    parses, predictions = zip(*((one.parse, one.prediction) for one in inspected), strict=True)
    results = judge(examples, parses, known := known_labels(bot, parses))
    unknown = unknown_labels(results, known)
    selectors = [x for x in bot.ours.values() if isinstance(x, BiEncoderResponseSelector)]
    answers = {key for x in selectors if x.retriever for key in x.retriever.labels}
    ambiguity = bot.component.pipeline.ambiguity_threshold
    trained = {(x.label, canonical(x.text)) for x in quotes.nlu.examples()}
    causes = Causes(unknown, bot.component.pipeline.fallback_threshold, ambiguity, trained)
    accepted = np.array([_limit(x, answers, ambiguity) for x in parses]) >= THRESHOLDS[:, None]
    right = np.array([result.is_right(result.parse.label) for result in results])
    in_scope = np.array([result.in_scope for result in results])
    kinds = {"right": right, "wrong": in_scope & ~right, "out_of_scope": ~in_scope}
    return {
        "counts": counts(results),
        "errors": [
            _error(x, is_mistyped=bool(unknown.get(x.example.label)))
            | {"cause": causes.of(x, prediction), "near": quotes.nearest(prediction.query)}
            for x, prediction in zip(results, predictions, strict=True)
            if x.outcome != RIGHT
        ],
        "unknown_labels": Counter(x.label for x in examples if x.label in unknown).most_common(),
        "thresholds": THRESHOLDS.tolist(),
        "accepted": {kind: (accepted & kinds[kind]).sum(axis=1).tolist() for kind in kinds},
        "out_of_scope_share": bot.component.options.out_of_scope_share,
        "selectors": bot.configs(BiEncoderResponseSelector) if answers else [],
        "fallback": next(iter(bot.configs(FallbackClassifier)), {"ambiguity_threshold": 0}),
    }


def _limit(parse: Parse, answers: set[str], ambiguity: float) -> float:
    """The highest threshold at which the bot replies. Only our selectors fall back on `answers`."""
    best, second, *_ = [*(confidence for _, confidence in parse.intents), -1, -1]
    is_no_reply = parse.lacks_answer or intent_of(parse.label) in ("", *REFUSALS)
    if is_no_reply or best - second < ambiguity or SUGGESTIONS in parse.output:
        return -1
    return parse.confidence if parse.label in answers or not parse.intents else best


def _error(result: Result, *, is_mistyped: bool) -> dict[str, Any]:
    (text, label, _, place), parse = result.example, result.parse
    return {
        "text": text,
        "label": label,
        "place": str(place),
        "outcome": "mistyped" if is_mistyped else result.outcome,
        "predicted": parse.reply or parse.label,
        "confidence": parse.confidence,
    }
