"""A model-written bot that fails most of its test, with long lists and long names."""

from tests.integration.tools.shop import ANSWERS, DAYS, PIPELINE, report, train, write_nlu
from tests.integration.tools.shop import TRAIN as SHOP

LONG_LABEL = "ask_whether_the_order_can_be_shipped_to_another_address_than_the_one_on_the_invoice"
THINGS = ["tin", "box", "pot", "cup", "tray", "bag", "jar", "spoon"]
TRAIN = {
    LONG_LABEL: [f"ship this {thing} to me {day}" for thing in THINGS for day in DAYS],
    "greet": ["high five", "oh hi there", "hello", "good morning", "Hi!"],
    **{label: SHOP[label] for label in ("weather", "music", "faq/hours", "faq/price")},
    "out_of_scope": ["who won the election", "who won the match", "who won the war"],
}
TWO_REQUESTS = "play some jazz music and what is the weather forecast for monday"
TEST = {
    "greet": ["hello there", "how much does tea cost", "who won the race"],
    "faq/hours": ["when does the shop open", "ship this pot", "ship this", "play some music"],
    "faq/price": ["when does the shop open today", "good morning", "hello", "x" * 200],
    "music": [TWO_REQUESTS],
    "wether": ["what is the weather forecast for tuesday", "zzkq"],
    "sport": ["play some loud music now"],
    "out_of_scope": ["how much does a car cost", "jjjj"],
}


def build(folder):
    write_nlu(folder / "nlu.yml", TRAIN, ANSWERS)
    write_nlu(folder / "test.yml", TEST)
    train(folder, [*PIPELINE, {"name": "rasa_starspace.DidYouMean"}], "models")
    return report(folder, "models", "--test", folder / "test.yml")
