"""Draw docs/images/confidence.png from the results of benchmarks.nlu."""

import argparse
import json
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.datasets import TASKS
from benchmarks.metrics import THRESHOLD, judge

CONFIGS = {
    "diet": ("DIET", "#8a8a8a"),
    "starspace": ("No encoder", "#1f6fb2"),
    "minilm": ("Frozen MiniLM", "#d9731a"),
}
BINS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--results", type=Path, default="results")
    parser.add_argument("--out", type=Path, default="docs/images/confidence.png")
    parser.add_argument("--configs", nargs="+", choices=CONFIGS, default=list(CONFIGS))
    arguments = parser.parse_args()

    def judged(name: str, config: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        result = json.loads((arguments.results / f"{name}.test.{config}/result.json").read_bytes())
        return judge(TASKS[name](arguments.data, "test"), result["parses"])

    figure = Figure((11, 4.2), layout="constrained")
    honesty, trade = figure.subplots(1, 2)
    thresholds = np.linspace(0, 0.99, 100)
    for config in arguments.configs:
        name, colour = CONFIGS[config]
        right, confidence, _ = judged("banking77-10", config)
        bin_of = np.minimum(confidence * BINS, BINS - 1).astype(int)
        means = [(confidence[bin_of == n].mean(), right[bin_of == n].mean()) for n in set(bin_of)]
        honesty.plot(*np.transpose(sorted(means)), "o-", color=colour, label=name)
        right, confidence, unknown = judged("clinc150-10", config)
        kept = (right & (confidence >= thresholds[:, None])).mean(axis=1)
        trade.plot(thresholds, kept, color=colour)
        trade.plot(thresholds, (unknown < thresholds[:, None]).mean(axis=1), "--", color=colour)
    honesty.plot([0, 1], [0, 1], ":", color="black", label="Perfect")
    honesty.set(title="BANKING77, 10-shot", xlabel="Confidence", ylabel="Share that is right")
    trade.plot([], "k-", label="In scope: right and accepted")
    trade.plot([], "k--", label="Out of scope: refused")
    trade.axvline(THRESHOLD, color="black", linewidth=0.5)
    trade.set(title="CLINC150, 10-shot", xlabel="Threshold", ylabel="Share of messages")
    for axes in (honesty, trade):
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="lower right" if axes is honesty else "lower center")
    figure.savefig(arguments.out, dpi=110)


if __name__ == "__main__":
    main()
