"""From Rasa's training data to labels with examples and descriptions, and their faults."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rasa.shared.nlu.constants import INTENT_RESPONSE_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.errors import StarSpaceError, some
from rasa_starspace.rasa_io.features import FeatureReader, is_marked, metadata_of
from rasa_starspace.retrieval.labels import LOGGED, Label, informative_names, intent_of, spell_out
from rasa_starspace.retrieval.passages import MAX_ANSWER_CHARACTERS, passages
from rasa_starspace.text.normalization import MAX_CHARACTERS

MAX_LABELS = 50_000
MAX_EXAMPLES = 500_000
MAX_VARIATIONS = 3
# This matches a {slot}, or a doubled brace, which stands for one.
TEMPLATE = re.compile(r"([{}])\1|\{[^{}]*\}")


def examples_by_label(data: TrainingData) -> dict[str, list[Message]]:
    """Labels are intents and `faq/x` keys, also those that have an answer but no example."""
    examples: dict[str, list[Message]] = defaultdict(list)
    for message in data.intent_examples:
        examples[message.get(INTENT_RESPONSE_KEY) or message.get_full_intent()].append(message)
    for response in data.responses:
        key = response.removeprefix("utter_")
        if "/" in key and intent_of(key) in data.retrieval_intents:
            examples.setdefault(key, [])
    for what, count, limit in (
        ("labels", len(examples), MAX_LABELS),
        ("examples", len(data.intent_examples), MAX_EXAMPLES),
    ):
        if count > limit:
            raise StarSpaceError(
                f"The data has {count:,} {what}, and the limit is {limit:,}. "
                "Remove some, or divide them between bots."
            )
    return dict(sorted(examples.items()))


def intent_metadata(examples: list[Message], key: str) -> Any:
    values = (metadata_of(example).get(key) for example in examples)
    return next((value for value in values if value is not None), None)


def learned_names(examples: dict[str, list[Message]]) -> dict[str, str]:
    names = informative_names(examples)
    return {x: names[x] for x in names if intent_metadata(examples[x], "learn_name") is not False}


def withdrawn_keys(examples: dict[str, list[Message]], data: TrainingData) -> set[str]:
    """The keys of deleted FAQ rows, which live on in the messages that were labelled with them."""
    keys = {key for key in examples if "/" in key}
    answered = {key for key in keys if f"utter_{key}" in data.responses}
    intents = set(map(intent_of, answered))
    unanswered = (key for key in keys - answered if intent_of(key) in intents)
    return {key for key in unanswered if all(is_marked(one, LOGGED) for one in examples[key])}


def answer_texts(label: str, data: TrainingData) -> list[str]:
    variations = data.responses.get(f"utter_{label}", []) if "/" in label else []
    texts = (
        TEMPLATE.sub(r"\1", str(variation.get(TEXT) or "")).strip() for variation in variations
    )
    return list(dict.fromkeys(filter(None, texts)))[:MAX_VARIATIONS]


def with_passages(answers: list[str]) -> list[str]:
    """An answer is read from its start, and so stands for its first passage."""
    return [text for answer in answers for text in (answer, *passages(answer)[1:])]


def read_labels(
    data: TrainingData,
    examples: dict[str, list[Message]],
    features: FeatureReader,
    *,
    use_names: bool = True,
    all_answers: bool = True,
) -> list[Label]:
    """Without `all_answers`, an answer describes its label only if that has no examples."""
    names = learned_names(examples_by_label(data)) if use_names else {}
    labels = []
    for label, messages in examples.items():
        answers = answer_texts(label, data)
        texts = with_passages(answers) if all_answers or not messages else []
        if label in names:
            texts = [*texts, names[label]]
        own, descriptions = map(features.example, messages), map(features.description, texts)
        answer = answers[0] if answers else spell_out(label)
        labels.append(Label(label, list(own), list(descriptions), answer))
    return labels


def faults(labels: list[Label], *, use_ngrams: bool) -> Iterator[str]:
    """What does not stop training, but the data's author should hear of."""
    labels_of: dict[str, dict[str, str]] = defaultdict(dict)
    featureless, long = [], []
    for label in labels:
        for example in label.examples:
            labels_of[example.canonical][label.name] = example.text
            where = f"{example.text[:60]!r} ({label.name})"
            if not (example.origins or (use_ngrams and example.words)):
                featureless.append(where)
            if len(example.text) > MAX_CHARACTERS:
                long.append(where)
    conflicts = [
        f"{texts[min(texts)][:60]!r} ({', '.join(sorted(texts))})"
        for texts in labels_of.values()
        if len(texts) > 1
    ]
    if conflicts:
        yield f"These examples stand under several labels; keep each under one: {some(conflicts)}"
    if featureless:
        yield (
            "The featurizers found nothing in these examples; reword them, or check the "
            f"tokenizer and featurizers for this language: {some(featureless)}"
        )
    if long:
        yield f"Only the first {MAX_CHARACTERS:,} characters of these are read: {some(long)}"
    if cut := [
        label.name
        for label in labels
        if any(len(one.text) > MAX_ANSWER_CHARACTERS for one in label.descriptions)
    ]:
        yield (
            f"Only the first {MAX_ANSWER_CHARACTERS:,} characters of these answers are read; "
            f"split each into several: {some(cut)}"
        )
