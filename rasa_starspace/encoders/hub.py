"""Downloads from the Hugging Face hub."""

from functools import lru_cache
from pathlib import Path

from rasa_starspace.errors import StarSpaceError


@lru_cache
def download(name: str, files: tuple[str, ...]) -> Path:
    """If the hub is down, this gives the cached folder, however little is in it."""
    from huggingface_hub import errors, snapshot_download

    try:
        return Path(snapshot_download(name, allow_patterns=list(files)))
    except (errors.HFValidationError, OSError) as error:
        # The hub's refusal comes either by itself or as the reason that the cache was tried.
        refusals = (errors.HFValidationError, errors.RepositoryNotFoundError)
        response = getattr(error.__cause__, "response", None)
        if isinstance(error, refusals) or getattr(response, "status_code", 0) in (401, 403, 404):
            raise StarSpaceError(
                f"'{name}' is neither a folder nor a model that the Hugging Face hub offers. "
                "Check the spelling; a hub name looks like sentence-transformers/all-MiniLM-L6-v2."
            ) from error
        raise StarSpaceError(
            f"'{name}' is not a folder and could not be downloaded ({type(error).__name__}). "
            "Check the network, or copy the model's folder here and give its path instead."
        ) from error


def check_not_interrupted(name: str, missing: str) -> None:
    """Return only if the hub confirms that the model has no such file."""
    from huggingface_hub import errors, hf_hub_download

    try:
        hf_hub_download(name, missing)
    except OSError as error:
        unanswered = isinstance(error, errors.LocalEntryNotFoundError)
        if unanswered or not isinstance(error, errors.EntryNotFoundError):
            raise StarSpaceError(
                f"The download of '{name}' is incomplete: {missing} is missing, and the hub cannot "
                "be reached. Download it again, by training once the network is back."
            ) from error
