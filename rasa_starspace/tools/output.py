"""Writing a command's output, never over a file that the command did not write."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from rasa_starspace.errors import StarSpaceError
from rasa_starspace.storage.atomic import replacing

OPENING_BYTES = 1024


@dataclass
class Output:
    """Making an output checks its path, so do that before the long work."""

    path: Path
    is_own: Callable[[Path], bool]

    def __post_init__(self) -> None:
        self._check()

    @classmethod
    def marked(cls, path: Path, mark: str) -> "Output":
        """The output of a command whose files have `mark` near their start."""

        def has_mark(path: Path) -> bool:
            with path.open("rb") as file:
                return mark.encode() in file.read(OPENING_BYTES)

        return cls(path, has_mark)

    def write(self, content: bytes) -> None:
        self._check()
        with explained(self.path), replacing(self.path.resolve()) as draft:
            draft.write_bytes(content)

    def _check(self) -> None:
        path = self.path
        with explained(path):
            if path.exists() and not path.is_file():
                raise StarSpaceError(
                    f"{path} cannot be written (it is no file). Choose another --out."
                )
            if path.exists():
                path.open("rb+").close()
                if path.stat().st_size and not self.is_own(path):
                    raise StarSpaceError(
                        f"--out would overwrite {path}, which has content that this command did "
                        "not write. Choose another --out."
                    )
            TemporaryFile(dir=path.resolve().parent).close()


@contextmanager
def explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StarSpaceError(
            f"{out} cannot be written ({error.strerror}). Choose another --out."
        ) from error
