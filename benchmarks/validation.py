"""Bots of many shapes, cut from validation splits. The labels that a bot lacks are out of scope."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from wordfreq import top_n_list

from benchmarks.datasets import (
    FEW_SHOT,
    LARGE_INTENT,
    SMALL,
    TASKS,
    answers_only,
    first_of_each_label,
    read_lines,
    topical_chat,
)
from benchmarks.task import Task
from rasa_starspace.retrieval.labels import OUT_OF_SCOPE

MESSAGES = 600
NONSENSE = 100
BROAD = ("klue-sources", "multidogo")
# CLINC150's intents of one domain are each other's near misses.
DOMAINS = {
    "cards": "apr application_status card_declined credit_limit credit_limit_change credit_score"
    " damaged_card expiration_date improve_credit_score international_fees new_card"
    " redeem_rewards replacement_card_duration report_lost_card rewards_balance",
    "cars": "current_location directions distance gas gas_type jump_start last_maintenance mpg"
    " oil_change_how oil_change_when schedule_maintenance tire_change tire_pressure traffic uber",
    "dining": "accept_reservations calories cancel_reservation confirm_reservation cook_time"
    " food_last how_busy ingredient_substitution ingredients_list meal_suggestion nutrition_info"
    " recipe restaurant_reservation restaurant_reviews restaurant_suggestion",
    "travel": "book_flight book_hotel car_rental carry_on exchange_rate flight_status"
    " international_visa lost_luggage plug_type timezone translate travel_alert"
    " travel_notification travel_suggestion vaccines",
    "work": "direct_deposit income insurance insurance_change meeting_schedule next_holiday payday"
    " pto_balance pto_request pto_request_status pto_used rollover_401k schedule_meeting taxes w2",
}


class Cut(NamedTuple):
    data_set: str
    labels: int
    examples: int  # For each label, at most.
    domain: str = ""


CUTS = {
    "near": [
        *(Cut("near-banking", 10, n) for n in (3, 10)),
        *(Cut("clinc150-10", 10, 10, domain) for domain in DOMAINS),
        Cut("clinc150-10", 9, 5, "dining"),
        Cut("clinc150", 11, 40, "cards"),
    ],
    "crowded": [Cut("near-banking77", 50, 10), Cut("banking77", 20, 30), Cut("banking77", 60, 5)],
    "wide": [Cut("clinc150-10", 150, 10), Cut("clinc150", 30, 50), Cut("banking77-10", 77, 10)],
    "live": [Cut("sofmattress", n, 50) for n in (12, 15, 18)],
    "tiny": [
        *(Cut("clinc150-10", *size) for size in ((1, 10), (2, 10), (3, 5), (5, 3), (8, 5))),
        Cut("banking77-10", 6, 5),
    ],
    "one example": [
        *(Cut("clinc150-10", *size) for size in ((12, 1), (120, 1), (60, 2))),
        Cut("banking77-10", 40, 1),
        Cut("sofmattress", 16, 1),
    ],
    "korean": [Cut("korean-chat", 800, 10)],
}


def bots(data: Path) -> Iterator[tuple[str, str, Task]]:
    """Each with its kind and its name."""
    read = cache(lambda name: TASKS[name](data, "valid"))
    for kind, cuts in CUTS.items():
        for one in cuts:
            name = f"{one.domain or one.data_set} {one.labels}x{one.examples}"
            yield kind, name, _cut(read(one.data_set), one)
    large = read("one-large-intent")
    unknown = read("clinc150-10").out_of_scope
    own = [(text, LARGE_INTENT) for text, _ in read("banking77-10").test[::40]]
    yield "uneven", "one-large-intent", Task(large.train, large.test + own, {}, unknown)
    for name in ("clinc150", "banking77"):
        yield "uneven", f"{name} 30x3-100", _uneven(_cut(read(name), Cut(name, 30, 100)))
    yield from _broad(data, read("one-large-intent"), read("clinc150-10"), read("banking77"))
    for domain, count in zip(DOMAINS, (5, 10, 20, 30, 50), strict=True):
        task = _cut(read("clinc150-10"), Cut("clinc150-10", 9, 10, domain))
        yield "taught", f"{domain} {count}", _taught(task, task.out_of_scope, count)
    for cut, count in ((CUTS["crowded"][0], 30), (CUTS["crowded"][1], 100), (CUTS["live"][0], 10)):
        task = _cut(read(cut.data_set), cut)
        yield "taught", f"{cut.data_set} {count}", _taught(task, task.out_of_scope, count)
    # Many bots have out-of-scope examples that were thought up, and that are no near misses.
    other_subjects = [text for text, _ in read("one-large-intent").test]
    for domain, count in (("cards", 15), ("work", 50)):
        task = _cut(read("clinc150-10"), Cut("clinc150-10", 9, 10, domain))
        yield "taught", f"{domain} {count} off topic", _taught(task, other_subjects, count)
    faq = TASKS["stackfaq"](data, "test")  # Only its training questions are asked.
    for name, task in {
        "cast": read("cast"),
        "stackfaq": answers_only(faq.train, faq.answers),
    }.items():
        yield "no examples", name, task.without(set(list(task.answers)[:-1:4]))


def off_topic(data: Path) -> list[str]:
    return [text for text, _ in read_lines(data / FEW_SHOT / "CLINC150/oos/valid")]


def nonsense(task: Task) -> list[str]:
    """Random words, everyday or rare, mostly with one of the bot's among them."""
    rng = random.Random(0)
    frequent = top_n_list(task.language, 30_000)
    commonest, pools = set(frequent[:100]), cycle([frequent[200:2_000], frequent[1_000:]])
    words = " ".join([*dict(task.train), *task.answers.values()]).lower().split()
    own = [word for word in words if word not in commonest]
    phrases = [
        [*rng.sample(next(pools), rng.randint(2, 4)), *rng.sample(own, number % 10 > 0)]
        for number in range(NONSENSE)
    ]
    return [" ".join(rng.sample(one, len(one))) for one in phrases]


def _broad(data: Path, large: Task, clinc: Task, banking: Task) -> Iterator[tuple[str, str, Task]]:
    """Bots whose intents are all broad, and bots with one broad intent among narrow ones."""
    for name in BROAD:
        yield "broad", name, TASKS[name](data, "valid")
    narrow = [row for row in large.train if row[1] != LARGE_INTENT]
    unknown = [text for text, label in clinc.test if label not in SMALL][::15]
    chat = [turn for _, turn in topical_chat(data, "valid_rare") if len(turn) < 200]
    for name, texts in {"chat": chat, "banking": [text for text, _ in banking.train]}.items():
        for count in (20, 50):
            rows = [(text, "feedback") for text in random.Random(count).sample(texts, count + 200)]
            task = Task(narrow + rows[:count], large.test[::2] + rows[count:], {}, unknown)
            yield "one broad", f"{name} {count}", task


def _taught(task: Task, texts: list[str], count: int) -> Task:
    taught = random.Random(count).sample(texts, count)
    return replace(
        task,
        train=task.train + [(text, OUT_OF_SCOPE) for text in taught],
        out_of_scope=[text for text in task.out_of_scope if text not in taught],
    )


def _uneven(task: Task) -> Task:
    labels = sorted({label for _, label in task.train})
    sizes = zip(labels, cycle((3, 10, 30, 100)))
    kept = [[row for row in task.train if row[1] == label][:size] for label, size in sizes]
    return replace(task, train=[row for rows in kept for row in rows])


def _cut(task: Task, cut: Cut) -> Task:
    sample = random.Random(cut.labels).sample
    labels = {label for _, label in task.train}
    if cut.domain:
        domain = set(DOMAINS[cut.domain].split())
        task, labels = replace(task.without(labels - domain), out_of_scope=[]), domain
    task = task.without(labels - set(sample(sorted(labels), cut.labels)))
    return replace(
        task,
        train=first_of_each_label(task.train, cut.examples),
        test=sample(task.test, min(len(task.test), MESSAGES)),
        out_of_scope=sample(task.out_of_scope, min(len(task.out_of_scope), MESSAGES // 2)),
    )
