"""What a bot's data says about words, beside its examples."""

from dataclasses import dataclass, field

from rasa_starspace.reading.language import TABLE_PREFIX


@dataclass(frozen=True)
class Glossary:
    language: str = "en"
    lookups: dict[str, list[str]] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # From each to what it stands for.
    regexes: list[tuple[str, str]] = field(default_factory=list)  # Names and patterns.
    oov_token: str | None = None

    @property
    def tables(self) -> dict[str, list[str]]:
        """The lookups that list values, without those that add to the language's word lists."""
        return {x: table for x, table in self.lookups.items() if not x.startswith(TABLE_PREFIX)}
