"""What each table of the manual shows. A cell has the keys of its table, its row and its column."""

from dataclasses import dataclass

from benchmarks.figures import Row


@dataclass(frozen=True)
class Table:
    keys: Row
    corner: str
    rows: dict[str, Row]
    columns: dict[str, Row]
    timed: bool = False  # Then all of it comes from one run.

    def cells(self) -> list[list[Row]]:
        return [
            [self.keys | row | column for column in self.columns.values()]
            for row in self.rows.values()
        ]


def figure(name: str, digits: int = 1) -> Row:
    return {"figure": name, "digits": digits}


def each(key: str, *values: str) -> dict[str, Row]:
    return {f"`{value}`": {key: value} for value in values}


NLU = {"benchmark": "nlu", "split": "test"}
CLINC = NLU | {"set": "clinc150-10"}
ACCURACY = figure("accuracy")
MAIN = {
    "DIET": {"config": "diet"},
    "No encoder": {"config": "starspace"},
    "Frozen MiniLM": {"config": "minilm"},
}
OURS = {name: MAIN[name] for name in ("No encoder", "Frozen MiniLM")}
IN_CONTEXT = {
    "No encoder": {"config": "starspace-context"},
    "Frozen MiniLM": {"config": "minilm-context"},
}
UNTRAINED = {"MiniLM, no training": {"config": "untrained"}}
LONG = {"No encoder, after Rasa's featurizers": {"config": "starspace-long"}}
COSTS = {
    "Training, s": figure("train s", 0),
    "Peak memory, GB": figure("train GB"),
    "Loading, s": figure("load s"),
    "Median parse, ms": figure("median ms"),
}
CONFIDENCE = {
    "AUROC": figure("AUROC"),
    "refused at 0.3": figure("refused"),
    "accepted at 0.3": figure("right and accepted"),
    "handled": figure("handled"),
    "sure": figure("right and sure"),
    "wrong when sure": figure("wrong when sure"),
}
CONFIDENCE_ROWS = {
    "near-banking": list(CONFIDENCE),
    "near-banking77": ["AUROC", "handled", "wrong when sure"],
    "sofmattress": list(CONFIDENCE),
    "clinc150-10": ["AUROC", "refused at 0.3", "accepted at 0.3"],
    "banking77-10": ["accepted at 0.3"],
    "stackfaq": ["accepted at 0.3"],
    "stackfaq-gaps": ["AUROC"],
    "klue-sources": ["top-1", "accepted at 0.3"],
    "multidogo": ["top-1", "accepted at 0.3"],
}
SETS = [
    "banking77-10",
    "banking77",
    "clinc150-10",
    "sofmattress",
    "stackfaq",
    "stackfaq-answers",
    "cast",
]
ENTITIES = {"benchmark": "entities", "split": "test"}
EXTRACTORS = {
    "No encoder": {"config": "starspace-entities"},
    "Frozen MiniLM": {"config": "minilm-entities"},
}
FEW, MANY = ["restaurants-256", "snips-350"], ["restaurants-2049", "snips-3500"]
SPACE_MEASURES = [
    "UMLS filtered MRR",
    "UMLS filtered hits@10",
    "Last.fm hits@10",
    "NLU++ banking micro F1",
    "StackFAQ documents, top-1",
    "StackFAQ sentences, top-1",
    "StackFAQ from answers alone",
]

TABLES = {
    "headline": Table(
        CLINC,
        "CLINC150",
        {
            "Accuracy, %": ACCURACY,
            "Out-of-scope messages refused, %": figure("refused"),
            "In-scope messages answered rightly, %": figure("right and accepted"),
            "`rasa train nlu`, s": figure("train s", 0),
            "Median parse, ms": figure("median ms"),
        },
        MAIN,
        timed=True,
    ),
    "accuracy": Table(NLU | ACCURACY, "Top-1, %", each("set", *SETS), MAIN | UNTRAINED),
    "confidence": Table(
        NLU,
        "Set and measure",
        {
            f"`{name}`: {measure}": {"set": name} | CONFIDENCE.get(measure, ACCURACY)
            for name, measures in CONFIDENCE_ROWS.items()
            for measure in measures
        },
        MAIN,
    ),
    "calibration": Table(
        NLU | figure("ECE"),
        "Calibration error",
        each("set", "banking77-10", "stackfaq"),
        {
            "DIET": {"config": "diet"},
            "No encoder": {"config": "starspace-in-scope"},
            "Frozen MiniLM": {"config": "minilm-in-scope"},
        },
    ),
    "typed": Table(
        {"benchmark": "typed", "split": "test"},
        "Set, measure and config",
        {
            f"`{name}`: {measure}, {heading[0].lower() + heading[1:]}": (
                {"set": name} | CONFIDENCE[measure] | MAIN[heading]
            )
            for name, measure in [
                ("clinc150-10", "accepted at 0.3"),
                ("clinc150-10", "refused at 0.3"),
            ]
            for heading in OURS
        },
        {
            "Clean": {"messages": "clean"},
            "With a typo": {"messages": "typo"},
            "Padded": {"messages": "padded"},
        },
    ),
    "conversations": Table(
        {"benchmark": "conversations", "split": "test"},
        "Set and measure",
        {
            f"`{name}`: {measure}": {"set": name} | (CONFIDENCE | {"top-1": ACCURACY})[measure]
            for name, measure in [
                ("cast", "top-1"),
                ("cast", "accepted at 0.3"),
                ("stackfaq", "accepted at 0.3"),
                ("stackfaq-gaps", "refused at 0.3"),
            ]
        },
        {
            f"{heading}, {way}": config | {"messages": way}
            for heading, config in IN_CONTEXT.items()
            for way in ("alone", "in conversations")
        },
    ),
    "dialogue": Table(
        {"benchmark": "dialogue", "split": "test"},
        "Right, %",
        {
            "SGD: yes": {"set": "sgd"} | figure("yes"),
            "SGD: no": {"set": "sgd"} | figure("no"),
            "SGD: not flipped": {"set": "sgd"} | figure("not flipped"),
            "SGD: filled": {"set": "sgd"} | figure("filled"),
            "Tea shop: all": {"set": "tea-shop"} | figure("all"),
            "Tea shop: replies that must not be a yes": {"set": "tea-shop"} | figure("no_yes"),
        },
        {"No encoder": {"config": "starspace-bot"}, "Frozen MiniLM": {"config": "minilm-bot"}},
    ),
    "speed": Table(
        CLINC,
        "CLINC150 10-shot",
        {"Floor": {"config": "floor"}} | MAIN | LONG,
        COSTS
        | {
            "95th percentile, ms": figure("p95 ms"),
            "Archive, MB": figure("archive MB", 0),
            "Top-1, %": ACCURACY,
        },
        timed=True,
    ),
    "ratios": Table(
        {"benchmark": "ratios", "split": "test"},
        "Times the floor's",
        {"Tokenizer alone": {"config": "tokenizer"}}
        | OURS
        | {"MiniLM alone, outside Rasa": {"config": "encoder alone"}},
        {"Training": figure("train ratio", 2), "Median parse": figure("parse ratio", 2)},
        timed=True,
    ),
    "encoder-alone": Table(
        {"benchmark": "encoders"},
        "MiniLM",
        {
            "Ours, int8": {"graph": "our int8"},
            "The same on two threads": {"graph": "our int8, two threads"},
            "Ours, float32": {"graph": "our float32"},
            "The hub's, int8": {"graph": "hub int8"},
            "The hub's, float32": {"graph": "hub float32"},
        },
        {"Median, ms": figure("median ms"), "Cosine to the exact vector": figure("cosine", 3)},
        timed=True,
    ),
    "encoders": Table(
        NLU,
        "%",
        each("config", "minilm", "minilm-tuned", "mpnet", "mpnet-tuned"),
        {f"`{name}`: top-1": {"set": name} | ACCURACY for name in ("banking77-10", "clinc150-10")}
        | {"`near-banking`: handled": {"set": "near-banking"} | CONFIDENCE["handled"]},
    ),
    "scorings": Table(
        NLU | {"set": "stackfaq"},
        "StackFAQ",
        {"Top-1, %": ACCURACY},
        each("config", "minilm", "bi", "poly", "cross"),
    ),
    "entity-costs": Table(
        ENTITIES,
        "Intents and entities",
        {
            f"`{name}`, {heading[0].lower() + heading[1:]}": {"set": name} | config
            for name in ("snips-350", "snips-3500")
            for heading, config in EXTRACTORS.items()
        },
        COSTS,
        timed=True,
    ),
    "korean": Table(
        NLU | {"set": "korean-chat"},
        "Korean chat",
        {"Top-1, %": ACCURACY},
        {
            "No encoder": {"config": "starspace"},
            "Frozen multilingual MiniLM": {"config": "multilingual"},
            "The same, no training": {"config": "untrained"},
        },
    ),
    "encoder-costs": Table(
        NLU | {"set": "banking77-10"},
        "BANKING77 10-shot",
        each("config", "minilm", "minilm-tuned", "mpnet"),
        COSTS,
        timed=True,
    ),
    "scale": Table(
        NLU | {"set": "synthetic-faq-10k"},
        "10,000 answers",
        {"No encoder": {"config": "starspace"}},
        COSTS | {"95th percentile, ms": figure("p95 ms")},
        timed=True,
    ),
    "index": Table(
        {"benchmark": "search"},
        "Vectors",
        {f"{count:,}": {"vectors": count} for count in (3_000, 10_000, 30_000, 90_000)},
        {
            "Exact, ms": figure("exact ms", 2),
            "FAISS, ms": figure("FAISS ms", 2),
            "Its recall@10, %": figure("recall@10 %"),
            "Building it, s": figure("build s"),
        },
        timed=True,
    ),
    "soak": Table(
        {"benchmark": "soak"},
        "CLINC150 10-shot",
        {
            "Floor": {"model": "clinc150-10.test.floor"},
            "No encoder": {"model": "clinc150-10.test.starspace"},
        },
        {
            "Errors": figure("errors", 0),
            "Changed answers": figure("changed answers", 0),
            "MB at the start": figure("MB at 0/4", 0),
            "Halfway": figure("MB at 2/4", 0),
            "At the end": figure("MB at 4/4", 0),
        },
    ),
    "entities": Table(
        ENTITIES,
        "Set and measure",
        {f"`{name}`: F1": {"set": name} | figure("F1") for name in [*FEW, "multidogo-350", *MANY]}
        | {f"`{name}`: wrong when sure": {"set": name} | figure("wrong when sure") for name in FEW}
        | {f"`{name}`: right and sure": {"set": name} | figure("sure") for name in FEW},
        {"DIET": MAIN["DIET"], "Rasa's CRF": {"config": "crf"}} | EXTRACTORS,
    ),
    "entities-languages": Table(
        ENTITIES,
        "F1",
        each("set", "klue-500", *(f"xsid-{x}-300" for x in ("de", "tr", "ar", "zh"))),
        {
            "No encoder": {"config": "starspace-entities"} | figure("F1"),
            "Frozen multilingual MiniLM": {"config": "multilingual-entities"} | figure("F1"),
            "No encoder: wrong when sure": {"config": "starspace-entities"}
            | figure("wrong when sure"),
        },
    ),
    "mislabelled": Table(
        {"benchmark": "mislabelled"},
        "BANKING77",
        {"The most suspect 5% of examples": {"list": "top 5%"}},
        {"Wrong labels found, %": figure("% of flipped")},
    ),
    "labelled-log": Table(
        {"benchmark": "labelled log", "split": "test"},
        "Set, config and measure",
        {
            f"`{name}`, {heading[0].lower() + heading[1:]}: {measure}": (
                {"set": name} | config | CONFIDENCE[measure]
            )
            for name in ("near-banking", "sofmattress")
            for heading, config in OURS.items()
            for measure in ("AUROC", "handled")
        },
        {
            "Before": {"stage": "before"},
            "30 labels": {"stage": "labels alone"},
            "And their neighbours": {"stage": "with neighbours"},
        },
    ),
    "gaps": Table(
        {"benchmark": "gaps", "split": "test"},
        "Missing intents found, of 15",
        OURS,
        {"Mean": figure("mean"), "Fewest": figure("fewest", 0), "Most": figure("most", 0)},
    ),
    "long-log": Table(
        {"benchmark": "long log"},
        "`gaps`",
        OURS,
        {
            f"{size:,} messages: {unit}": {"messages": size} | figure(unit, digits)
            for unit, digits in (("s", 0), ("GB", 1))
            for size in (10_000, 100_000)
        },
        timed=True,
    ),
    "spaces": Table(
        {"benchmark": "spaces", "split": "test"},
        "Measure",
        {name: {"measure": name} for name in SPACE_MEASURES},
        {
            name: figure(name, 3)
            for name in ("StarSpace", "popularity", "logistic regression", "TF-IDF cosine")
        },
    ),
}
