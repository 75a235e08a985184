"""The vectors of the last training, so that the next encodes only the texts that changed."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.numpy
from rasa.engine.caching import (
    CACHE_LOCATION_ENV,
    CACHE_SIZE_ENV,
    DEFAULT_CACHE_LOCATION,
    DEFAULT_CACHE_SIZE_MB,
)
from safetensors import SafetensorError

from rasa_starspace.storage.atomic import replacing

# The file lies in Rasa's cache and counts towards its size.
SHARE_OF_THE_CACHE = 0.25


class Vectors(NamedTuple):
    sentence: np.ndarray
    tokens: np.ndarray  # After a Dense layer, the sentence has another width than these rows.


class VectorCache:
    def __init__(self, node: str, encoder_digest: str) -> None:
        self._file = Path(
            os.environ.get(CACHE_LOCATION_ENV, DEFAULT_CACHE_LOCATION), f"{node}.safetensors"
        )
        self._digest = encoder_digest
        megabytes = float(os.environ.get(CACHE_SIZE_ENV, DEFAULT_CACHE_SIZE_MB))
        self._budget = megabytes * SHARE_OF_THE_CACHE * 2**20

    def read(self, requests: Iterable[tuple]) -> dict[tuple, Vectors]:
        saved = {}
        if self._budget:
            with suppress(OSError, SafetensorError):
                saved = safetensors.numpy.load(self._file.read_bytes())
        return {
            request: Vectors(saved[key], saved[f"{key}.tokens"])
            for request in requests
            if (key := self._key(request)) in saved
        }

    def write(self, vectors: dict[tuple, Vectors]) -> None:
        """Replace the file with as many of these as fit."""
        kept, size = dict[str, np.ndarray](), 0
        for request, (sentence, tokens) in vectors.items():
            size += sentence.nbytes + tokens.nbytes
            if size > self._budget:
                break
            key = self._key(request)
            kept |= {key: sentence, f"{key}.tokens": tokens}
        if kept:
            with suppress(OSError), replacing(self._file) as draft:
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(safetensors.numpy.save(kept))

    def _key(self, request: tuple) -> str:
        return hashlib.sha256(ascii((self._digest, request)).encode()).hexdigest()[:32]
