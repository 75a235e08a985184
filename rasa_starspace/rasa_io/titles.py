"""What a button says for each intent and answer."""

from collections import Counter

from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.rasa_io.channels import SLACK_TITLE, cut
from rasa_starspace.rasa_io.features import is_marked
from rasa_starspace.rasa_io.labels import (
    answer_texts,
    examples_by_label,
    intent_metadata,
    learned_names,
    withdrawn_keys,
)
from rasa_starspace.retrieval.labels import LOGGED, spell_out
from rasa_starspace.text.normalization import clean
from rasa_starspace.text.tokens import canonical

MAX_LENGTH = 60


def read_titles(data: TrainingData) -> dict[str, str]:
    """A label with an empty title is not to be offered."""
    examples = examples_by_label(data)
    owners = Counter(
        text for found in examples.values() for text in {canonical(x.get(TEXT)) for x in found}
    )
    names = learned_names(examples)

    def flaws(example: Message) -> tuple[bool, ...]:
        text = example.get(TEXT)
        # "Where is order 10423?" would name an order that is not the user's.
        return owners[canonical(text)] > 1, bool(example.get(ENTITIES)), len(text) > MAX_LENGTH

    def made_up(label: str) -> str:
        # What one customer wrote is never shown to another.
        own = [example for example in examples[label] if not is_marked(example, LOGGED)]
        texts = [min(own, key=flaws).get(TEXT)] if own else []
        texts += [names.get(label, ""), *answer_texts(label, data), spell_out(label)]
        short = cut(next(filter(None, map(clean, texts)), label), MAX_LENGTH)
        return short[0].upper() + short[1:]

    # Rasa's templates fail on a text with "0[", and then send nothing.
    titles = {x: (_given(examples[x]) or made_up(x)).replace("0[", "0 [") for x in examples}
    titles |= dict.fromkeys(withdrawn_keys(examples, data), "")
    return {label: cut(title, SLACK_TITLE) for label, title in titles.items()}


def _given(examples: list[Message]) -> str:
    title = intent_metadata(examples, "title")
    return "" if title is None else str(title).strip()
