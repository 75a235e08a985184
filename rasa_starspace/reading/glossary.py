"""What a bot's data says about words, beside its examples."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Glossary:
    language: str = "en"
    lookups: dict[str, list[str]] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # From each to what it stands for.
    regexes: list[tuple[str, str]] = field(default_factory=list)  # Names and patterns.
    oov_token: str | None = None
