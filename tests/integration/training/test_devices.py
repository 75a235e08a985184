"""GPUs and several devices, as far as they can be checked without one."""

from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np
import pytest
import tensorflow as tf
import transformers
from tensorflow.python.framework import kernels

from rasa_starspace.encoders.layers import POOLING_MODES
from rasa_starspace.encoders.pooling import DENSE_ACTIVATIONS, Dense
from rasa_starspace.encoders.pretrained import load_cross_encoder
from rasa_starspace.options.training import BagOptions
from rasa_starspace.training import bi_encoder, cross_encoder, distribution
from rasa_starspace.training.featurizer import to_label_vectors
from rasa_starspace.training.losses import Logistic, Margin, Softmax
from rasa_starspace.training.sampling import PairSampler, in_batch
from rasa_starspace.training.scorers import TwoTowers
from rasa_starspace.training.towers import BagSide, BagTower, new_tower
from rasa_starspace.training.trainer import Trainer
from rasa_starspace.training.transformer import Transformer
from rasa_starspace.training.transformer_tower import TextSide, TransformerTower
from tests import bots
from tests.data import FAQ, INTENTS, LAYERED, toy_task
from tests.tiny_models import encoder, save

MESSAGES = [text for texts in FAQ.values() for text in texts]
ANSWERS = [f"{text} yes" for text in MESSAGES]
PAIRS = PairSampler(np.arange(len(MESSAGES)), np.arange(len(MESSAGES)), len(MESSAGES))
TWO_CPUS = ["CPU:0", "CPU:1"]


def bags(_):
    inputs, _labels, _ = toy_task()
    options, rng = BagOptions(**LAYERED | {"similarity_type": "cosine"}), np.random.default_rng(0)
    shared = BagTower(new_tower(32, [8], options, rng), options.drop_rate)
    return TwoTowers(BagSide(shared, inputs, 0.5), BagSide(shared, inputs))


def bi(tiny, pooling="weighted"):
    shared = TransformerTower(encoder(tiny[0], pooling=pooling))
    sides = (TextSide(shared, [(text, "") for text in texts]) for texts in (MESSAGES, ANSWERS))
    return TwoTowers(*sides)


def pooled(mode, tiny):
    start, matrix = encoder(tiny[0]), np.eye(32, dtype=np.float32)
    dense = [Dense(matrix, matrix[0], name, matrix) for name in DENSE_ACTIVATIONS]
    start.pooling = replace(start.pooling, mode=mode, dense=dense)
    side = TextSide(TransformerTower(start), [(text, "") for text in MESSAGES])
    return TwoTowers(side, side)


def featurizer(tiny):
    tower = TransformerTower(encoder(tiny[2]), frozen_layers=1)
    vectors = np.random.default_rng(0).standard_normal((len(MESSAGES), 32), np.float32)
    return to_label_vectors(tower, [(text, "") for text in MESSAGES], vectors)


@pytest.fixture(scope="module")
def models(tiny, tiny_cross, tmp_path_factory):
    """MPNet has the one operation that the other architectures lack."""
    folder = tmp_path_factory.mktemp("mpnet")
    return tiny, tiny_cross, save(folder, transformers.TFAutoModel, "mpnet", num_hidden_layers=2)


def poly(tiny):
    sides = bi(tiny)
    codes = tf.Variable(np.random.default_rng(0).standard_normal((3, 32), np.float32))
    return bi_encoder.PolyTowers(sides.inputs, sides.labels, codes, 20.0)


def cross(tiny):
    start = load_cross_encoder(tiny[1], "float32")
    network = Transformer(start.config, start.runtime, is_pair=True)
    return cross_encoder.CrossScorer(network, start.tokenizer, MESSAGES, ANSWERS)


def first_batch():
    # An odd size, so that one device gets padding.
    return next(PAIRS.batches(7, in_batch, np.random.default_rng(0)))


@pytest.mark.skipif(not tf.test.is_built_with_cuda(), reason="this build has no GPU kernels")
@pytest.mark.parametrize(
    ("scorer", "loss"),
    [(bags, Softmax(4)), (bags, Margin(1)), (bags, Logistic(4))]
    + [(scorer, Softmax(4)) for scorer in (bi, poly, cross, featurizer)]
    + [(partial(pooled, mode), Softmax(4)) for mode in sorted({*POOLING_MODES.values()})],
)
def test_every_op_of_the_step_has_a_gpu_kernel(scorer, loss, models):
    trainer = Trainer(scorer(models), loss, np.random.default_rng(0))
    graph = trainer.trace(trainer.feed(first_batch())).graph.as_graph_def()
    nodes = [*graph.node, *(node for inner in graph.library.function for node in inner.node_def)]

    def fits(kernel, node):
        return kernel.device_type in ("GPU", "DEFAULT") and all(
            node.attr[limit.name].type in limit.allowed_values.list.type
            for limit in kernel.constraint
            if node.attr[limit.name].type
        )

    computing = [node for node in nodes if node.attr["dtype"].type != tf.string.as_datatype_enum]
    registered = {op: kernels.get_registered_kernels_for_op(op) for op in {n.op for n in nodes}}
    lacking = {n.op for n in computing if not any(fits(k, n) for k in registered[n.op].kernel)}
    assert "MatMul" in registered
    assert lacking == set()


@pytest.mark.parametrize("scorer", [bi, poly, cross, featurizer])
def test_a_distributed_step_equals_a_single_one(scorer, models):
    def step(strategy):
        with strategy.scope():
            trainer = Trainer(scorer(models), Softmax(20), np.random.default_rng(0))
            # Adam would hide a gradient of the wrong size.
            trainer.optimizer = tf.keras.optimizers.legacy.SGD(trainer.rate)
            before = [variable.numpy() for variable in trainer.variables]
            trainer.fit(islice([first_batch()], 1), np.ones(1))
        moves = (now.numpy() - was for now, was in zip(trainer.variables, before, strict=True))
        return np.concatenate([move.ravel() for move in moves])

    single = step(tf.distribute.get_strategy())
    assert abs(single).max() > 0.01
    np.testing.assert_allclose(step(tf.distribute.MirroredStrategy(TWO_CPUS)), single, atol=1e-4)


def test_a_whole_bot_is_tuned_over_two_devices(train, tiny, tiny_cross, monkeypatch):
    both = tf.distribute.MirroredStrategy(TWO_CPUS)
    monkeypatch.setattr(distribution, "local_strategy", lambda: both)
    reranking = {"cross_encoder": tiny_cross, "fine_tune_cross_encoder": True}
    bot = train(
        [
            bots.featurizer(tiny, fine_tune=True, epochs=1),
            bots.classifier(),
            bots.selector(encoder=tiny, poly_codes=2, epochs=1, **reranking),
        ]
    )
    bots.assert_knows(bot, INTENTS | {"faq/hours": FAQ["faq/hours"]})
