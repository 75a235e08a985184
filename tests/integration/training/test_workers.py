"""`rasa train` on two workers, which are two processes here."""

import json
import socket
import time
from contextlib import ExitStack

import numpy as np
import pytest
from rasa.shared.exceptions import RasaException

from tests import bots
from tests.commands import RASA, Command
from tests.data import ANSWERS, FAQ, INTENTS
from tests.tiny_models import encoder

TEXTS = [text for texts in FAQ.values() for text in texts]
PATIENCE = 300


class Worker(Command):
    def __init__(self, folder, components, examples, cluster, patience):
        self.folder = folder
        folder.mkdir()
        bots.write(folder, components, examples, ANSWERS, bots.FEATURIZERS[:1])
        code = "from rasa_starspace.training import distribution;"
        code += f"distribution.PATIENCE_SECONDS = {patience}; {RASA}"
        super().__init__(
            folder, code, "train", "nlu", "-u", "nlu.yml", TF_CONFIG=json.dumps(cluster)
        )

    def bot(self):
        self.finish()
        return bots.Bot(next(self.folder.glob("models/*")))

    def failure(self):
        self.finish(status=1)
        assert not list(self.folder.glob("models/*"))
        return self.log


@pytest.fixture
def start(tmp_path):
    """Starts one of a cluster's two workers."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(2)]
        addresses = [f"127.0.0.1:{one.getsockname()[1]}" for one in sockets]
    started = []

    def start(index, components, examples=INTENTS | FAQ, patience=2 * PATIENCE):
        cluster = {"cluster": {"worker": addresses}, "task": {"type": "worker", "index": index}}
        started.append(Worker(tmp_path / str(index), components, examples, cluster, patience))
        return started[-1]

    yield start
    for worker in started:
        worker.kill()


def test_two_workers_tune_what_one_process_does(start, train, tiny, tiny_cross):
    tuning = {"epochs": 10, "learning_rate": 0.003, "precision": "float32"}
    reranking = {"cross_encoder": tiny_cross, "fine_tune_cross_encoder": True}
    components = [
        bots.featurizer(tiny, fine_tune=True, **tuning),
        bots.classifier(epochs=1),
        bots.selector(encoder=tiny, poly_codes=2, **tuning, **reranking),
    ]

    def outputs(bot):
        retriever = bot.saved("BiEncoderResponseSelector").retriever
        return (
            bot.saved("SentenceEncoderFeaturizer").encode_all(TEXTS, ""),
            retriever.encoder.towers.embed_answers(TEXTS),
            retriever.reranker.encoder.score("hello", TEXTS),
        )

    workers = [start(index, components) for index in range(2)]
    alone = outputs(train(components, featurizers=bots.FEATURIZERS[:1]))
    assert abs(alone[0] - encoder(tiny).encode_all(TEXTS, "")).max() > 0.05
    for worker in workers:
        for found, expected in zip(outputs(worker.bot()), alone, strict=True):
            np.testing.assert_allclose(found, expected, atol=1e-3)


@pytest.mark.parametrize("dying", [0, 1])
def test_a_worker_that_dies_stops_the_other(start, tiny, dying):
    components = [bots.featurizer(tiny, fine_tune=True, epochs=100_000), bots.classifier()]
    workers = [start(index, components) for index in range(2)]
    while "loss=" not in workers[dying].log:
        assert workers[dying].process.is_alive(), workers[dying].log
        time.sleep(0.2)
    workers[dying].kill()
    assert "Another worker has stopped" in workers[1 - dying].failure()


def test_a_worker_does_not_wait_for_ever(start, tiny):
    alone = start(0, [bots.featurizer(tiny, fine_tune=True), bots.classifier()], patience=1)
    assert "Waiting for the other workers; after 1 s, this one stops" in alone.failure()


@pytest.mark.parametrize(("options", "more"), [({}, {"bye": ["ciao"]}), ({"max_length": 8}, {})])
def test_workers_with_different_data_or_options_are_told(start, tiny, options, more):
    first = start(0, [bots.featurizer(tiny, fine_tune=True), bots.classifier()])
    components = [bots.featurizer(tiny, fine_tune=True, **options), bots.classifier()]
    for worker in first, start(1, components, INTENTS | FAQ | more):
        assert "different training data, options" in worker.failure()


@pytest.mark.parametrize("typed", ['{"clusters": {"worker": ["127.0.0.1:1"]}}', "{cluster"])
def test_a_mistyped_tf_config_is_explained(train, tiny, monkeypatch, typed):
    monkeypatch.setenv("TF_CONFIG", typed)
    with pytest.raises(RasaException, match="TF_CONFIG looks like"):
        train([bots.featurizer(tiny, fine_tune=True), bots.classifier()])
