"""The time of a whole clue request, beside goatnames' searches and one bare matrix product."""

import json
import random
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from statistics import median

import psutil

from cluewise.bench.client import Call, Client
from cluewise.bench.server import MB, quiet_server, running_server
from cluewise.codenames.board import Board
from cluewise.codenames.listener import Listener
from cluewise.codenames.rules.deal import deal
from cluewise.errors import Unavailable
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.text import fold

_BOARDS = 40
_CUSTOM_BOARDS = 5
_PEER_ROWS = 100_000
_PEER_NEIGHBOURS = 500


@dataclass(frozen=True)
class ClueSpeed:
    """Medians over new boards. `peer_vectors` is the size of what goatnames' method searched.

    `custom_board_ms` is the first request on cards that no deck has, whose pulls are not tabled.
    """

    request_ms: float
    custom_board_ms: float
    goatnames_ms: float
    product_ms: float
    times_faster_than_goatnames: float
    times_one_product: float
    peer_vectors: str
    worker_mb: int


def measure_clue_speed(settings: Settings, listener: Listener, progress: Progress) -> ClueSpeed:
    from gensim.models import KeyedVectors

    space = listener.models[0].space
    peer = KeyedVectors(space.raw.shape[1])
    peer.add_vectors(list(space.words[:_PEER_ROWS]), space.raw[:_PEER_ROWS])
    peer.fill_norms()
    boards = [deal(random.Random(seed)) for seed in range(_BOARDS)]

    with running_server(quiet_server(settings) | {"WEB_CONCURRENCY": "1"}) as server:
        client = Client(server.address)
        requests = [_request_ms(client, listener, board) for board in boards]
        firsts = [_request_ms(client, listener, board) for board in _custom_boards(listener)]
        client.close()
        master = psutil.Process(server.process.pid)
        memory = max(process.memory_info().rss for process in (master, *master.children()))

    searches, products = [], []
    for done, board in enumerate(boards, start=1):
        words = [card.word for card in board]
        keys = [space.words[min(space.row(word) or 0, len(peer) - 1)] for word in words]
        pairs = [
            (each.vectors(list(map(fold, words))), each.table[: len(listener.words)].T)
            for each in listener.models
        ]
        searches.append(sum(_ms(peer.most_similar, key, topn=_PEER_NEIGHBOURS) for key in keys))
        products.append(sum(_ms(cards.dot, clues) for cards, clues in pairs))
        progress("Timing goatnames' method", done, len(boards))
    request, search, product = map(median, (requests, searches, products))
    return ClueSpeed(
        request_ms=round(request, 1),
        custom_board_ms=round(median(firsts), 1),
        goatnames_ms=round(search, 1),
        product_ms=round(product, 1),
        times_faster_than_goatnames=round(search / request, 1),
        times_one_product=round(request / product, 1),
        peer_vectors=f"{len(peer):,} × {peer.vector_size}",
        worker_mb=round(memory / MB),
    )


def _custom_boards(listener: Listener) -> list[Board]:
    """Boards of everyday words that no deck has, each word once."""
    in_decks = set(listener.language.lexicon.cards)
    words = [word for word in listener.words[1_000:3_000] if word not in in_decks]
    return [
        deal(random.Random(start), words[start::_CUSTOM_BOARDS]) for start in range(_CUSTOM_BOARDS)
    ]


def _request_ms(client: Client, listener: Listener, board: Board) -> float:
    body = {"cards": [asdict(card) for card in board], "team": "red", "model": listener.name}
    answer = client.ask(Call("codenames/clues", json.dumps(body).encode()))
    if answer.status != 200:
        raise Unavailable(f"A clue request failed: {answer.body.decode()}")
    return 1000 * answer.seconds


def _ms(work: Callable[..., object], *arguments: object, **options: object) -> float:
    began = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - began)
