"""Replacing a file so that a reader, or a crash, finds either the old one or the new."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Yields a hidden draft beside `file`, which takes its place if the block ends well."""
    draft = file.with_name(f".draft-{uuid.uuid4().hex}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
