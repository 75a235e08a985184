"""Training examples as the page shows them, each with its file and line."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rasa_starspace.retrieval.ranking import Query
from rasa_starspace.retrieval.retriever import Retriever
from rasa_starspace.tools.nlu_files import NluFiles

NEIGHBOURS = 3


@dataclass
class Quotes:
    retriever: Retriever
    nlu: NluFiles

    def quote(self, label: str, text: str) -> dict[str, Any]:
        return {"text": text, "label": label, "place": str(self.nlu.place(label, text) or "")}

    def nearest(
        self, query: Query, own_label: str = "", among: np.ndarray | None = None
    ) -> list[dict[str, Any]]:
        """An example of `own_label` is not its own neighbour."""
        found = self.retriever.neighbours(query, NEIGHBOURS + 1, among)
        others = [x for x in found if (x.label, x.text) != (own_label, query.text)][:NEIGHBOURS]
        return [one._asdict() | self.quote(one.label, one.text) for one in others]
