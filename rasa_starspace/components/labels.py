"""From Rasa's training data to labels with examples and descriptions."""

import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from rasa.shared.nlu.constants import INTENT_RESPONSE_KEY, METADATA, METADATA_INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.components.messages import DESCRIPTION, featurized_example, featurized_text
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.features.label_names import informative_names, spell_out
from rasa_starspace.features.passages import passages
from rasa_starspace.model.labels import Label, intent_of

MAX_LABELS = 50_000
MAX_EXAMPLES = 500_000
MAX_VARIATIONS = 3
# A doubled brace, which stands for one, or a {slot}.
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
    """A value of the intent's `metadata`, which Rasa copies to each example."""
    for example in examples:
        metadata = (example.get(METADATA) or {}).get(METADATA_INTENT)
        if isinstance(metadata, dict) and metadata.get(key) is not None:
            return metadata[key]
    return None


def learned_names(examples: dict[str, list[Message]]) -> dict[str, str]:
    names = informative_names(examples)
    return {x: names[x] for x in names if intent_metadata(examples[x], "learn_name") is not False}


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
    origins: Collection[str],
    *,
    use_names: bool,
    all_answers: bool,
) -> list[Label]:
    """Without `all_answers`, an answer describes its label only if that has no examples."""
    vectors = defaultdict(list)
    for features in data.intent_examples[0].features if data.intent_examples else []:
        vectors[features.attribute].append(features)
    names = learned_names(examples_by_label(data)) if use_names else {}
    labels = []
    for label, messages in examples.items():
        answers = answer_texts(label, data)
        texts = with_passages(answers) if all_answers or not messages else []
        if label in names:
            texts = [*texts, names[label]]
        labels.append(
            Label(
                label,
                [featurized_example(message, origins) for message in messages],
                [featurized_text(text, vectors[DESCRIPTION + text], origins) for text in texts],
                answers[0] if answers else spell_out(label),
            )
        )
    return labels
