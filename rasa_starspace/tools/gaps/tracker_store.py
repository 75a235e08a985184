"""Customers' messages from Rasa's SQL tracker store, each in its conversation."""

import json
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import sqlalchemy
from rasa.core.tracker_store import SQLTrackerStore, create_engine_kwargs
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import read_endpoint_config
from sqlalchemy.exc import SQLAlchemyError

from rasa_starspace.arrays import batches
from rasa_starspace.errors import StarSpaceError
from rasa_starspace.tools.gaps.log import Turn

ENDPOINTS = (".yml", ".yaml")
URL_PARTS = ("dialect", "host", "port", "db", "username", "password", "query")
EVENTS = SQLTrackerStore.SQLEvent
SENDERS = 100


class TrackerStore:
    """This only reads. Rasa's own constructor creates tables, and waits for ever for a server."""

    def __init__(self, path: Path) -> None:
        self._path = path
        settings = _settings(path) if path.suffix.lower() in ENDPOINTS else {"db": str(path)}
        try:
            url = sqlalchemy.engine.make_url(SQLTrackerStore.get_db_url(**settings))
            if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
                raise StarSpaceError(
                    f"{path} names the database {url.database}, which does not exist. "
                    "Run this in the bot's folder."
                )
            self._engine = sqlalchemy.create_engine(url, **create_engine_kwargs(url))
            typed = EVENTS.type_name == UserUttered.type_name
            [(size,)] = self._rows(sqlalchemy.select(sqlalchemy.func.count()).where(typed))
        except (SQLAlchemyError, ImportError) as error:
            raise self._unreadable(error) from error
        if not size:
            raise StarSpaceError(f"The tracker store of {path} has no messages yet.")

    def texts(self) -> Iterator[str]:
        typed = self._events(EVENTS.type_name == UserUttered.type_name)
        return (json.loads(row.data).get("text") or "" for row in typed)

    def turns(self, domain: Domain, redact: Callable[[str], str]) -> Iterator[Turn]:
        """A turn's tracker is moved on when the next turn is taken."""
        for sender, rows in groupby(self._events(), key=lambda row: row.sender_id):
            tracker = DialogueStateTracker(sender, domain.slots)
            events = [*filter(None, (Event.from_parameters(json.loads(x.data)) for x in rows))]
            starts = [n for n, event in enumerate(events) if isinstance(event, UserUttered)]
            for start, end in pairwise(dict.fromkeys([0, *starts, len(events)])):
                if isinstance(first := events[start], UserUttered):
                    yield Turn(redact(first.text or ""), tracker, events[start:end])
                for event in events[start:end]:
                    tracker.update(event)

    def _events(self, *conditions: Any) -> Iterator[Any]:
        """Read a few senders at a time, since a long read would lock a bot out of SQLite."""
        try:
            senders = [x for (x,) in self._rows(sqlalchemy.select(EVENTS.sender_id).distinct())]
            for batch in batches(senders, SENDERS):
                chosen = EVENTS.sender_id.in_(batch)
                query = sqlalchemy.select(EVENTS.sender_id, EVENTS.data).where(chosen, *conditions)
                yield from self._rows(query.order_by(EVENTS.sender_id, EVENTS.id))
        except SQLAlchemyError as error:
            raise self._unreadable(error) from error

    def _rows(self, query: Any) -> list[Any]:
        with self._engine.connect() as connection:
            return connection.execute(query).all()

    def _unreadable(self, error: Exception) -> StarSpaceError:
        return StarSpaceError(
            f"The tracker store of {self._path} cannot be read: {getattr(error, 'orig', error)}. "
            "Check that it is the one which the bot writes to."
        )


def _settings(endpoints: Path) -> dict[str, Any]:
    try:
        store = read_endpoint_config(str(endpoints), "tracker_store")
    except (RasaException, AttributeError, TypeError) as error:
        raise StarSpaceError(f"{endpoints} cannot be read as endpoints: {error}") from error
    if not store or str(store.type).lower() != "sql":
        raise StarSpaceError(
            f"{endpoints} has no tracker_store of type SQL. "
            "Export the messages to a text file, one in each line."
        )
    given = {"host": store.url} | store.kwargs
    return {name: given[name] for name in URL_PARTS if name in given}
