"""Writing a command's output, never over a file that the command did not write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.storage.atomic import replacing

OPENING_BYTES = 1024


def check(out: Path, mark: bytes) -> None:
    """Call it before the long work. The command's own files have `mark` near their start."""
    with _explained(out):
        if out.exists() and not out.is_file():
            raise StarSpaceError(f"{out} cannot be written (it is no file). Choose another --out.")
        if out.exists():
            with out.open("rb+") as file:
                opening = file.read(OPENING_BYTES)
            if opening and mark not in opening:
                raise StarSpaceError(
                    f"--out would overwrite {out}, which this command did not write. "
                    "Name a new file."
                )
        TemporaryFile(dir=out.resolve().parent).close()


def write(out: Path, text: str, mark: bytes) -> None:
    check(out, mark)
    with _explained(out), replacing(out.resolve()) as draft:
        draft.write_text(text, "utf-8")


@contextmanager
def _explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StarSpaceError(
            f"{out} cannot be written ({error.strerror}). Choose another --out."
        ) from error
