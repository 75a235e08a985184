"""What a button says for each intent and answer."""

from collections import Counter
from textwrap import shorten

from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_starspace.rasa_io.labels import answer_texts, examples_by_label, intent_metadata
from rasa_starspace.retrieval.labels import informative_names, spell_out
from rasa_starspace.text.normalization import clean
from rasa_starspace.text.tokens import canonical

MAX_LENGTH = 60


def read_titles(data: TrainingData) -> dict[str, str]:
    examples = examples_by_label(data)
    owners = Counter(
        text for found in examples.values() for text in {canonical(x.get(TEXT)) for x in found}
    )
    names = informative_names(examples)

    def flaws(example: Message) -> tuple[bool, ...]:
        text = example.get(TEXT)
        # "Where is order 10423?" would name an order that is not the user's.
        return owners[canonical(text)] > 1, bool(example.get(ENTITIES)), len(text) > MAX_LENGTH

    def made_up(label: str) -> str:
        texts = [min(examples[label], key=flaws).get(TEXT)] if examples[label] else []
        texts += [names.get(label, ""), *answer_texts(label, data), spell_out(label)]
        text = next(filter(None, map(clean, texts)), label)
        short = shorten(text, MAX_LENGTH, placeholder="…")
        if short == "…":  # Some scripts have no spaces.
            short = f"{text[: MAX_LENGTH - 1]}…"
        return short[0].upper() + short[1:]

    # Rasa's templates fail on a text with "0[", and then send nothing.
    return {x: (_given(examples[x]) or made_up(x)).replace("0[", "0 [") for x in examples}


def _given(examples: list[Message]) -> str:
    title = intent_metadata(examples, "title")
    return "" if title is None else str(title).strip()
