"""Tune a transformer: as a featurizer against label vectors, or as a bi-encoder."""

import numpy as np
from scipy.sparse import identity
from tqdm import tqdm

from rasa_starspace.encoders.bi_encoder import BiEncoderModel, with_vector
from rasa_starspace.encoders.encoder import Encoder
from rasa_starspace.encoders.transformer import TextSide, TransformerTower
from rasa_starspace.options import BiEncoderOptions, SentenceEncoderOptions
from rasa_starspace.space.bags import stack, unit
from rasa_starspace.space.lessons import Label, all_entries
from rasa_starspace.space.ranker import Ranker
from rasa_starspace.space.reader import Reader
from rasa_starspace.space.tower import Tower
from rasa_starspace.training.devices import all_gpus
from rasa_starspace.training.sampling import Pairs
from rasa_starspace.training.towers import BagSide, BagTower
from rasa_starspace.training.trainer import train

COSINE_SCALE = 20.0
FEATURIZER_SCALE = 10.0
WARMUP = 0.1


def train_featurizer(
    labels: list[Label], options: SentenceEncoderOptions, earlier: Encoder | None
) -> Encoder:
    """Tuning draws each text towards its label's vector, which starts as the label's mean."""
    if not options.fine_tune or len(labels) < 2:
        return earlier or TransformerTower.pretrained(options.model, options).freeze()
    entries, numbers = all_entries(labels)
    texts = [entry.text for entry in entries]
    start = earlier or TransformerTower.pretrained(options.model, options).freeze()
    vectors = unit(encode_all(start, texts, options.message_prefix))
    means = np.zeros((len(labels), vectors.shape[1]), np.float32)
    np.add.at(means, numbers, vectors)
    with all_gpus().scope():
        tower = TransformerTower.thaw(start)
        tower.normalized = True
        label_tower = BagTower(Tower(unit(means), [], [], None, normalized=True))
        train(
            TextSide(tower, texts, options.message_prefix),
            BagSide(label_tower, identity(len(labels), np.float32, "csr")),
            Pairs.of_texts(texts, numbers),
            options,
            np.random.default_rng(options.random_seed),
            scale=FEATURIZER_SCALE,
            warmup=WARMUP,
        )
    tower.normalized = start.normalized
    return tower.freeze()


def train_bi_encoder(
    labels: list[Label],
    options: BiEncoderOptions,
    *,
    reads_text: bool,
    earlier: BiEncoderModel | None,
) -> BiEncoderModel:
    answers = [label.descriptions[0].text for label in labels]
    questions = [
        (example.text, answer)
        for label, answer in zip(labels, answers, strict=True)
        for example in label.examples
    ]
    message_tower, answer_tower = tune_towers(questions, options, earlier)

    entries, numbers = all_entries(labels)
    vectors = encode_all(message_tower, [entry.text for entry in entries], options.message_prefix)
    entries = list(map(with_vector, entries, vectors))
    reader = Reader.fit(entries, reads_text)
    ranker = Ranker.build(
        reader,
        [label.name for label in labels],
        encode_all(answer_tower or message_tower, answers, options.answer_prefix),
        vectors,
        numbers,
        stack([reader.read_message(entry).bag for entry in entries], reader.width),
    )
    return BiEncoderModel(reader, options.message_prefix, message_tower, answer_tower, ranker)


def tune_towers(
    pairs: list[tuple[str, str]], options: BiEncoderOptions, earlier: BiEncoderModel | None = None
) -> tuple[Encoder, Encoder | None]:
    """The message tower and, unless it is shared, the answer tower, tuned on (message, answer)."""
    messages = [message for message, _ in pairs]
    # Equal answers are one candidate, or each would be the other's negative.
    answers = {text: n for n, text in enumerate(dict.fromkeys(answer for _, answer in pairs))}
    with all_gpus().scope():
        first = _start(options, earlier and earlier.message_tower)
        shared = options.shared_tower
        second = first if shared else _start(options, earlier and earlier.answer_tower)
        if options.similarity_type != "auto":
            first.normalized = second.normalized = options.similarity_type == "cosine"
        train(
            TextSide(first, messages, options.message_prefix),
            TextSide(second, list(answers), options.answer_prefix),
            Pairs.of_texts(messages, np.array([answers[answer] for _, answer in pairs])),
            options,
            np.random.default_rng(options.random_seed),
            scale=COSINE_SCALE if first.normalized else 1.0,
            warmup=WARMUP,
        )
    return first.freeze(), None if shared else second.freeze()


def encode_all(encoder: Encoder, texts: list[str], prefix: str) -> np.ndarray:
    results = tqdm(encoder.encode(texts, prefix), "Encoding", len(texts), unit="text", delay=2)
    vectors = {row: encoded.sentence for row, encoded in results}
    return np.stack([vectors[row] for row in range(len(texts))])


def _start(options: BiEncoderOptions, earlier: Encoder | None) -> TransformerTower:
    if earlier:
        return TransformerTower.thaw(earlier)
    return TransformerTower.pretrained(options.encoder, options)
