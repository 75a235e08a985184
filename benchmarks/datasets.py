"""The public data sets, read from their upstream layouts. `split` is "valid" or "test"."""

import csv
import json
import random
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from benchmarks import entity_sets, synthetic
from benchmarks.task import Example, Task

LARGE_INTENT = "banking"
# CLINC150's intents that stand beside it. None is about money.
SMALL = {
    *("alarm", "book_flight", "calories", "directions", "next_song", "oil_change_when"),
    *("recipe", "restaurant_reviews", "tell_joke", "translate", "vaccines", "weather"),
}

FEW_SHOT = "Few-Shot-Intent-Detection/Datasets"


def few_shot(name: str, train: str, data: Path, split: str) -> Task:
    root = data / FEW_SHOT / name
    unknown = read_lines(root / "oos" / split) if (root / "oos").is_dir() else []
    return Task(
        read_lines(root / train), read_lines(root / split), {}, [text for text, _ in unknown]
    )


def near_misses_banking(data: Path, split: str) -> Task:
    root = data / FEW_SHOT / "CLINC-Single-Domain-OOS/banking"
    return Task(
        first_of_each_label(read_lines(root / "train"), 10),
        read_lines(root / split),
        out_of_scope=[text for text, _ in read_lines(root / "id-oos" / split)],
    )


def near_misses_banking77(data: Path, split: str) -> Task:
    file = data / FEW_SHOT / "BANKING77-OOS/id-oos/test/label_original"
    task = few_shot("BANKING77", "train_10", data, split)
    return task.without(set(file.read_text("utf-8").splitlines()))


def one_large_intent(data: Path, split: str) -> Task:
    """2,000 of BANKING77's messages as one intent. The twelve small intents are tested."""
    large = random.Random(0).sample(few_shot("BANKING77", "train", data, split).train, 2_000)
    small = few_shot("CLINC150", "train_10", data, split)
    return Task(
        [(text, LARGE_INTENT) for text, _ in large] + [x for x in small.train if x[1] in SMALL],
        [row for row in small.test if row[1] in SMALL],
    )


def sofmattress(data: Path, split: str) -> Task:
    def read(part: str) -> list[Example]:
        rows = read_csv(data / f"HINT3/dataset/v1/{part}/sofmattress_{part}.csv")
        return [(row["sentence"], row["label"]) for row in rows]

    if split == "valid":
        return Task(*hold_out_a_quarter(read("train")))
    traffic = read("test")
    return Task(
        read("train"),
        [(text, label) for text, label in traffic if label != "NO_NODES_DETECTED"],
        out_of_scope=[text for text, label in traffic if label == "NO_NODES_DETECTED"],
    )


def stackfaq(data: Path, split: str) -> Task:
    if split != "test":
        raise SystemExit("StackFAQ has no validation split.")
    threads = ElementTree.parse(data / "BERT-FAQ/data/StackFAQ/stackExchange-FAQ.xml").getroot()
    task = Task([], [])
    for number, thread in enumerate(threads):
        key = f"faq/a{number}"
        task.train.append((thread.findtext("question", "").strip(), key))
        task.answers[key] = " ".join(thread.findtext("answer", "").split())
        rephrasings = ((element.text or "").strip() for element in thread.findall("rephr"))
        task.test.extend((text, key) for text in rephrasings if text != "*")
    return task


def stackfaq_with_gaps(data: Path, split: str) -> Task:
    """Every fifth answer is removed, which puts its questions out of scope."""
    task = stackfaq(data, split)
    return task.without(set(list(task.answers)[::5]))


def stackfaq_answers_only(data: Path, split: str) -> Task:
    task = stackfaq(data, split)
    return answers_only(task.test, task.answers)


def cast(data: Path, split: str) -> Task:
    """Each question as it was asked. The odd topics serve for validation."""
    file = data / "treccastweb/2021/2021_manual_evaluation_topics_v1.0.json"
    keys: dict[str, str] = {}
    test, turns = [], []
    for topic in json.loads(file.read_bytes()):
        asked = [
            (turn["raw_utterance"], keys.setdefault(turn["passage"], f"faq/a{len(keys)}"))
            for turn in topic["turn"]
        ]
        if split == "test" or topic["number"] % 2:
            test += asked
            turns.append(len(asked))
    task = answers_only(test, {key: passage for passage, key in keys.items()})
    return replace(task, turns=turns)


def answers_only(test: list[Example], answers: dict[str, str]) -> Task:
    """Rasa needs one example to know `faq`, so a decoy gives it."""
    return Task([("I have a question", "faq/decoy")], test, answers | {"faq/decoy": "Ask away."})


def korean_chat(data: Path, split: str) -> Task:
    questions: dict[str, dict[str, None]] = defaultdict(dict)
    for row in read_csv(data / "Chatbot_data/ChatbotData.csv"):
        questions[row["A"]][row["Q"]] = None
    kept = [answer for answer in questions if len(questions[answer]) > 1]
    answers = {f"chat/a{number}": answer for number, answer in enumerate(kept)}
    rows = [(text, key) for key, answer in answers.items() for text in questions[answer]]
    train, test = hold_out_a_quarter(rows)
    if split == "valid":
        train, test = hold_out_a_quarter(train)
    return Task(train, test, answers, language="ko")


def intents_of(name: str, data: Path, split: str) -> Task:
    """A set with entities, without them. A message whose intent was not trained on is left out."""
    read, language = entity_sets.SETS[name]
    train, test = ([(row.text, row.intent) for row in rows] for rows in read(data, split))
    known = {label for _, label in train}
    return Task(train, [row for row in test if row[1] in known][:700], language=language)


def topical_chat(data: Path, part: str) -> list[tuple[str, str]]:
    """(the two previous turns, the next turn) for each turn that has two before it."""
    conversations = json.loads((data / f"Topical-Chat/conversations/{part}.json").read_bytes())
    pairs = []
    for conversation in conversations.values():
        turns = [" ".join(turn["message"].split()) for turn in conversation["content"]]
        pairs += [(f"{turns[n - 2]} {turns[n - 1]}", turns[n]) for n in range(2, len(turns))]
    return pairs


def hold_out_a_quarter(rows: list[Example]) -> tuple[list[Example], list[Example]]:
    """At least one row of each label is held out, unless it is the label's only row."""
    by_label = defaultdict(list)
    for row in rows:
        by_label[row[1]].append(row)
    shuffle = random.Random(0).shuffle
    train, held = [], []
    for group in by_label.values():
        shuffle(group)
        count = max(1, len(group) // 4) if len(group) > 1 else 0
        held += group[:count]
        train += group[count:]
    return train, held


def first_of_each_label(rows: list[Example], count: int) -> list[Example]:
    by_label = defaultdict(list)
    for row in rows:
        by_label[row[1]].append(row)
    return [row for group in by_label.values() for row in group[:count]]


def read_lines(folder: Path) -> list[Example]:
    texts, labels = ((folder / x).read_text("utf-8").splitlines() for x in ("seq.in", "label"))
    return list(zip(texts, labels, strict=True))


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


TASKS: dict[str, Callable[[Path, str], Task]] = {
    "banking77-5": partial(few_shot, "BANKING77", "train_5"),
    "banking77-10": partial(few_shot, "BANKING77", "train_10"),
    "banking77": partial(few_shot, "BANKING77", "train"),
    "clinc150-5": partial(few_shot, "CLINC150", "train_5"),
    "clinc150-10": partial(few_shot, "CLINC150", "train_10"),
    "clinc150": partial(few_shot, "CLINC150", "train"),
    "near-banking": near_misses_banking,
    "near-banking77": near_misses_banking77,
    "one-large-intent": one_large_intent,
    "sofmattress": sofmattress,
    "stackfaq": stackfaq,
    "stackfaq-gaps": stackfaq_with_gaps,
    "stackfaq-answers": stackfaq_answers_only,
    "cast": cast,
    "korean-chat": korean_chat,
    "klue-sources": partial(intents_of, "klue-500"),
    "multidogo": partial(intents_of, "multidogo-350"),
    "synthetic-faq-1k": lambda *_: synthetic.help_centre(answers=1_000),
    "synthetic-faq-10k": lambda *_: synthetic.help_centre(answers=10_000),
}
