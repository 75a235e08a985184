"""What the other files of a bot's data folder, and the domain beside it, already name."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from rasa_starspace.retrieval.labels import OUT_OF_SCOPE, intent_of
from rasa_starspace.tools.importing.files import LABELLED_NAME, MARK, NEIGHBOURS_NAME

# Parsing a large bot's files would take longer than all the rest.
INTENT_LINE = re.compile(r"""^[ \t]*- intent: *["']?([^\s"'#]+)""", re.MULTILINE)
ANSWER_LINE = re.compile(r"""^[ \t]*["']?utter_([^\s"':]+/[^\s"':]+)["']?:""", re.MULTILINE)
ACTION_LINE = re.compile(r"""^[ \t]*- action: *["']?utter_([^\s"'#]+)""", re.MULTILINE)
DOMAIN_INTENTS = re.compile(r"^intents:(.*(?:\n(?!\w).*)*)", re.MULTILINE)
LISTED_NAME = re.compile(r"""#.*|([^\s"',:\[\]{}]+)""")


@dataclass
class Folder:
    labels: dict[str, Path] = field(default_factory=dict)  # Each is with a file that uses it.
    answers: dict[str, Path] = field(default_factory=dict)
    uttered: set[str] = field(default_factory=set)  # A rule or a story sends these.
    intents: set[str] = field(default_factory=lambda: {OUT_OF_SCOPE})

    @classmethod
    def around(cls, own: Path) -> "Folder":
        folder, bot = cls(), own.parent.resolve().parent
        domain = [*bot.glob("domain.y*ml"), *bot.glob("domain/**/*.y*ml")]
        for path in sorted([*own.parent.rglob("*.y*ml"), *domain]):
            is_own = path == own or (own.name, path.name) == (LABELLED_NAME, NEIGHBOURS_NAME)
            if is_own or not path.is_file():
                continue
            text = path.read_text("utf-8-sig", "replace")
            labels = INTENT_LINE.findall(text)
            folder.labels = dict.fromkeys(labels, path) | folder.labels
            folder.answers |= dict.fromkeys(ANSWER_LINE.findall(text), path)
            folder.uttered.update(ACTION_LINE.findall(text))
            listed = "\n".join(DOMAIN_INTENTS.findall(text))
            folder.intents.update(filter(None, LISTED_NAME.findall(listed)))  # A comment gives "".
            if not (domain or text.startswith(MARK)):  # The domain is elsewhere, and has these.
                folder.intents.update(map(intent_of, labels))
        return folder
