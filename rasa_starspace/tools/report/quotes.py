"""Training examples as the page shows them, each with its file and line."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rasa_starspace.features.featurized import FeaturizedText
from rasa_starspace.model.retriever import Retriever
from rasa_starspace.tools.neighbours import neighbours
from rasa_starspace.tools.nlu_files import NluFiles

NEIGHBOURS = 3


@dataclass
class Quotes:
    retriever: Retriever
    nlu: NluFiles

    def quote(self, label: str, text: str) -> dict[str, Any]:
        return {"text": text, "label": label, "place": str(self.nlu.place(label, text) or "")}

    def nearest(
        self, text: FeaturizedText, own_label: str = "", among: np.ndarray | None = None
    ) -> list[dict[str, Any]]:
        """An example of `own_label` is not its own neighbour."""
        found = neighbours(self.retriever, self.retriever.read(text).query, NEIGHBOURS + 1, among)
        others = [x for x in found if (x.label, x.text) != (own_label, text.text)][:NEIGHBOURS]
        return [one._asdict() | self.quote(one.label, one.text) for one in others]
