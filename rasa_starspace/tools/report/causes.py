"""Why a test message got no right reply, in a sentence."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from rasa_starspace.decision.prediction import Prediction
from rasa_starspace.errors import some
from rasa_starspace.rasa_io.parses import SUGGESTIONS
from rasa_starspace.retrieval.labels import intent_of, spell_out
from rasa_starspace.text.tokens import canonical
from rasa_starspace.tools.outcomes import Result
from rasa_starspace.tools.parse import REFUSALS, Parse

# A label whose letters match a known one's by this share is taken for a slip.
MIN_LIKENESS = 0.8


def unknown_labels(results: list[Result], known: Collection[str]) -> dict[str, str]:
    """Each of the test's labels that the model lacks, with the one that was meant, if any."""
    unknown = {x.example.label for x in results if not x.in_scope}
    names = [*sorted(known), *REFUSALS]
    return {label: meant_by(label, names) for label in unknown if intent_of(label) not in REFUSALS}


def meant_by(label: str, names: list[str]) -> str:
    """Answers are compared without their intent, which would make any two of them alike."""
    close = get_close_matches(spell_out(label), set(map(spell_out, names)), 1, MIN_LIKENESS)
    namesakes = [name for name in names if spell_out(name) in close]
    return next(iter(get_close_matches(label, namesakes, 1, 0)), "")


@dataclass
class Causes:
    unknown: dict[str, str]
    threshold: float
    ambiguity: float
    trained: Collection[tuple[str, str]]  # Each is an example's label and canonical text.

    def of(self, result: Result, prediction: Prediction) -> str:
        label, parse = result.example.label, result.parse
        if meant := self.unknown.get(label):
            return f"The model has no label {label}. Did you mean {meant}?"
        cause = self._reply(result, prediction) if parse.reply else self._refusal(parse, prediction)
        return f"The model has no label {label}. {cause}" if label in self.unknown else cause

    def _reply(self, result: Result, prediction: Prediction) -> str:
        label, parse = result.example.label, result.parse
        if parse.is_click:
            return "It is a button's payload, which names its own intent."
        if (parse.reply, canonical(parse.text)) in self.trained:
            return f"It is a training example of {parse.reply}."
        # The first step that has a label is the model's ranking, and the later ones are rules.
        steps = [step for step in prediction.trace if step.label]
        if rules := [step for step in steps[1:] if step.label != steps[0].label]:
            return rules[0].reason
        if not result.in_scope:
            return f"It reaches the threshold of {self.threshold:g}."
        scores = dict(parse.intents + parse.answers)
        name = label if label in scores else intent_of(label)
        if name not in scores or name == intent_of(parse.reply):
            return f"{label} is not in the bot's ranking."
        return f"{name} got only {scores[name]:.2f}."

    def _refusal(self, parse: Parse, prediction: Prediction) -> str:
        if buttons := parse.output.get(SUGGESTIONS):
            return f"The bot offered buttons instead: {some([x['name'] for x in buttons])}"
        if not parse.intents:
            return "The bot found no intent."
        (intent, best), (rival, second), *_ = [*parse.intents, ("", -1)]
        if prediction.falls_back:
            return prediction.trace[-1].reason
        if intent in REFUSALS:
            return f"The bot took it for {intent}."
        if best < self.threshold:
            return f"It is below the threshold of {self.threshold:g}."
        if best - second < self.ambiguity:
            return (
                f"{rival} got {second:.2f}, which is within the ambiguity_threshold of "
                f"{self.ambiguity:g}."
            )
        if not parse.falls_back:
            return f"The domain has no response utter_{parse.label}."
        return "No answer reaches the selector's fallback_threshold."
