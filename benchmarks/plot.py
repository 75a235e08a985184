"""Draw docs/images/confidence.png from the results of benchmarks.nlu."""

import argparse
import json
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.datasets import TASKS
from benchmarks.metrics import judge
from rasa_starspace.retrieval.confidence import THRESHOLD

CONFIGS = {
    "diet": ("DIET", "#8a8a8a"),
    "starspace": ("No encoder", "#1f6fb2"),
    "minilm": ("Frozen MiniLM", "#d9731a"),
}
SET = "near-banking"
BINS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--results", type=Path, default="results")
    parser.add_argument("--out", type=Path, default="docs/images/confidence.png")
    parser.add_argument("--configs", nargs="+", choices=CONFIGS, default=list(CONFIGS))
    arguments = parser.parse_args()

    task = TASKS[SET](arguments.data, "test")
    figure = Figure((11, 4.2), layout="constrained")
    honesty, trade = figure.subplots(1, 2)
    thresholds = np.linspace(0, 0.99, 100)
    for config in arguments.configs:
        name, colour = CONFIGS[config]
        result = json.loads((arguments.results / f"{SET}.test.{config}/result.json").read_bytes())
        right, confidence, unknown = judge(task, result["parses"])
        said, true = np.r_[confidence, unknown], np.r_[right, np.zeros(len(unknown))]
        bin_of = np.minimum(said * BINS, BINS - 1).astype(int)
        means = [(said[bin_of == n].mean(), true[bin_of == n].mean()) for n in set(bin_of)]
        honesty.plot(*np.transpose(sorted(means)), "o-", color=colour, label=name)
        kept = (right & (confidence >= thresholds[:, None])).mean(axis=1)
        trade.plot(thresholds, kept, color=colour)
        trade.plot(thresholds, (unknown < thresholds[:, None]).mean(axis=1), "--", color=colour)
    honesty.plot([0, 1], [0, 1], ":", color="black", label="Perfect")
    honesty.set(
        title="Is it as right as it is sure?", xlabel="Confidence", ylabel="Share that is right"
    )
    trade.plot([], "k-", label="In scope: right and accepted")
    trade.plot([], "k--", label="Out of scope: refused")
    trade.axvline(THRESHOLD, color="black", linewidth=0.5)
    trade.set(title="What a threshold does", xlabel="Threshold", ylabel="Share of messages")
    for axes in (honesty, trade):
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left" if axes is honesty else (0.01, 0.68))
    figure.savefig(arguments.out, dpi=110)


if __name__ == "__main__":
    main()
