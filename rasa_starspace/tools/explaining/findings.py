"""All that `explain` says of a message, as JSON. docs/commands.md has the keys."""

from collections.abc import Sequence
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker

from rasa_starspace.decision.prediction import NamedRanking, Prediction, Step
from rasa_starspace.errors import some
from rasa_starspace.rasa_io.analysis import Analysis
from rasa_starspace.rasa_io.parses import REFUSED, SUGGESTIONS
from rasa_starspace.retrieval.labels import intent_of
from rasa_starspace.retrieval.ngrams import shape
from rasa_starspace.retrieval.passages import best_passage, passages
from rasa_starspace.retrieval.retriever import SIMILAR, Retriever
from rasa_starspace.text.tokens import tokenize
from rasa_starspace.tools.archive import Bot
from rasa_starspace.tools.explaining.word_parts import word_parts
from rasa_starspace.tools.parse import Exchange, Parse

SHOWN = 5
EXCERPT_CHARACTERS = 120
LOW = 0.5
# A runner-up is close with this share of the best label's confidence.
CLOSE = 0.4
NEGATED = "The message is negated. If it needs a reply, add an intent with negated examples."
CLICK = "The message is a button's payload, which names what is meant."
SUM = "An intent has the sum of its answers' confidences."
RASAS_FALLBACK = "FallbackClassifier finds the confidence too low, or the next intent too close."


def explain(
    bot: Bot,
    text: str,
    earlier: Sequence[Exchange] = (),
    tracker: DialogueStateTracker | None = None,
) -> dict[str, Any]:
    parse, analysis, prediction, _ = bot.inspect(text, tracker)
    trace = _trace(parse, analysis)
    near = bot.retriever.neighbours(prediction.query, SHOWN)
    parts = word_parts(text, lambda part: _confidence_in(parse.label, bot.parse(part, tracker)))
    has_several = SUGGESTIONS in parse.output and len(prediction.requests) > 1
    is_low = (parse.confidence < LOW or parse.falls_back) and not has_several
    decided = prediction.query.text
    expected = analysis.read_context(tracker).expected
    conversation = {
        "turns": [{"text": x.text, "label": _taken_for(x), "replies": sent} for x, sent in earlier],
        "completed": next(filter(None, (x.completed for x in analysis.predictions.values())), None),
        "expected": sorted(set(expected)),
    }
    return {
        "text": parse.text,
        **_outcome(parse),
        "words": [{"text": word, "part": part} for word, part in parts],
        "conversation": conversation | {"alone": _outcome(bot.parse(text))} if earlier else None,
        "reading": [*dict.fromkeys(x.reason for x in trace if x.rule not in ("scores", "sum"))],
        "trace": [step._asdict() | {"decides": trace[step]} for step in trace],
        "intents": _best(parse.intents),
        "answers": _best(parse.answers),
        "entities": parse.entities,
        REFUSED: parse.output.get(REFUSED, []),
        "nearest": [one._replace(text=_excerpt(one.text, decided))._asdict() for one in near],
        "reasons": reasons(bot.retriever, parse, prediction, near[0].similarity) if is_low else [],
    }


def _trace(parse: Parse, analysis: Analysis) -> dict[Step, str]:
    """Each step once, with what it decides. A selector counts only if it answers the intent."""
    if parse.is_click:
        return {Step("click", CLICK, parse.label, parse.confidence): "reply"}
    steps: dict[Step, str] = {}
    for prediction in analysis.predictions.values():
        if prediction is analysis.intent:
            steps |= dict.fromkeys([*prediction.trace, *_sum(prediction)], "intent")
        elif prediction.choices:
            steps[prediction.trace[-1]] = "reply"
        elif not parse.intents or prediction.intent == intent_of(parse.label):
            steps |= {step: "answer" for step in prediction.trace if step not in steps}
    is_ours = any(one.falls_back or one.choices for one in analysis.predictions.values())
    if parse.falls_back and not is_ours:
        steps[Step("fallback", RASAS_FALLBACK)] = "reply"
    return steps


def _sum(prediction: Prediction) -> list[Step]:
    step = Step("sum", SUM, prediction.intent, prediction.intent_confidence)
    return [step] if prediction.intent != prediction.trace[-1].label else []


def _confidence_in(label: str, parse: Parse) -> float:
    confidences = [dict(parse.intents).get(intent_of(label), 0.0)] if parse.intents else []
    confidences += [dict(parse.answers).get(label, 0.0)] if "/" in label else []
    return min(confidences, default=0.0)


def _outcome(parse: Parse) -> dict[str, Any]:
    return {
        "label": parse.label or None,
        "confidence": parse.confidence,
        "falls_back": parse.falls_back,
        "suggestions": parse.output.get(SUGGESTIONS, []),
    }


def _taken_for(parse: Parse) -> str | None:
    intent = (parse.output.get("intent") or {}).get("name")
    return parse.label if intent == intent_of(parse.label) else intent


def _best(ranking: NamedRanking) -> list[dict[str, Any]]:
    return [{"name": name, "confidence": confidence} for name, confidence in ranking[:SHOWN]]


def _excerpt(example: str, message: str) -> str:
    return best_passage(message, passages(example, EXCERPT_CHARACTERS))


def reasons(
    retriever: Retriever, parse: Parse, prediction: Prediction, similarity: float
) -> list[str]:
    found = [NEGATED] * any(step.rule == "negation" for step in prediction.trace)
    if unknown := _unknown_words(retriever, prediction.query.text):
        found.append(f"Training never saw these words: {some(unknown, 2 * SHOWN)}")
    if similarity < SIMILAR:
        found.append("No training example is much like it. If it is in scope, add some.")
    for ranking in (parse.intents, parse.answers):
        # Between two labels that both fit badly, closeness is not the trouble.
        if len(ranking) > 1 and ranking[1][1] >= max(CLOSE * ranking[0][1], LOW / 4):
            found.append(
                f"{ranking[0][0]} and {ranking[1][0]} are close. "
                "Add examples that tell them apart, or merge them."
            )
    return found or ["No label stands out. Add the message as an example of the right one."]


def _unknown_words(retriever: Retriever, text: str) -> list[str]:
    seen, span = retriever.encoder.vectorizer.words.columns, tokenize(text)
    new = (
        n for n in range(len(span)) if any(shape(x) not in seen for x in span[n : n + 1].words())
    )
    return list(dict.fromkeys(span[n].text for n in new))
