"""One HTML file with the findings and all that draws them."""

import json
from importlib.resources import files
from string import Template
from typing import Any

from plotly.offline import get_plotlyjs

SCRIPTS = ["elements.js", "map.js", "lists.js", "errors.js", "threshold.js", "page.js"]


def render(findings: dict[str, Any]) -> str:
    def read(name: str) -> str:
        return (files("rasa_starspace.tools.report") / name).read_text("utf-8")

    return Template(read("page.html")).substitute(
        style=read("page.css"),
        plotly=get_plotlyjs(),
        script="".join(map(read, SCRIPTS)),
        # With no "<" in it, no text can end the script element.
        findings=json.dumps(findings).replace("<", "\\u003c"),
    )
