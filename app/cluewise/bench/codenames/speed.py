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
from cluewise.codenames.listener import listener_for
from cluewise.codenames.rules.deal import deal
from cluewise.errors import Unavailable
from cluewise.progress import Progress
from cluewise.settings import Settings
from cluewise.vectors.models import Mix

_BOARDS = 40
_PEER_ROWS = 100_000
_PEER_NEIGHBOURS = 500


@dataclass(frozen=True)
class ClueSpeed:
    """Medians over new boards. `peer_vectors` is the size of what goatnames' method searched."""

    request_ms: float
    goatnames_ms: float
    product_ms: float
    times_faster_than_goatnames: float
    times_one_product: float
    peer_vectors: str
    worker_mb: int


def measure_clue_speed(settings: Settings, mix: Mix, progress: Progress) -> ClueSpeed:
    from gensim.models import KeyedVectors

    space, outlooks = mix.spaces[0], listener_for(mix).outlooks
    peer = KeyedVectors(space.raw.shape[1])
    peer.add_vectors(list(space.words[:_PEER_ROWS]), space.raw[:_PEER_ROWS])
    peer.fill_norms()
    boards = [deal(random.Random(seed)) for seed in range(_BOARDS)]

    with running_server(quiet_server(settings) | {"WEB_CONCURRENCY": "1"}) as server:
        client, requests = Client(server.address), []
        for board in boards:
            body = {"cards": [asdict(card) for card in board], "team": "red", "model": mix.name}
            answer = client.ask(Call("codenames/clues", json.dumps(body).encode()))
            if answer.status != 200:
                raise Unavailable(f"A clue request failed: {answer.body.decode()}")
            requests.append(1000 * answer.seconds)
        client.close()
        master = psutil.Process(server.process.pid)
        memory = max(process.memory_info().rss for process in (master, *master.children()))

    searches, products = [], []
    for done, board in enumerate(boards, start=1):
        words = [card.word for card in board]
        keys = [space.words[min(space.row(word) or 0, len(peer) - 1)] for word in words]
        pairs = [(each.profiles(words).vectors, each.vectors.T) for each in outlooks]
        searches.append(sum(_ms(peer.most_similar, key, topn=_PEER_NEIGHBOURS) for key in keys))
        products.append(sum(_ms(cards.dot, clues) for cards, clues in pairs))
        progress("Timing goatnames' method", done, len(boards))
    request, search, product = map(median, (requests, searches, products))
    return ClueSpeed(
        request_ms=round(request, 1),
        goatnames_ms=round(search, 1),
        product_ms=round(product, 1),
        times_faster_than_goatnames=round(search / request, 1),
        times_one_product=round(request / product, 1),
        peer_vectors=f"{len(peer):,} × {peer.vector_size}",
        worker_mb=round(memory / MB),
    )


def _ms(work: Callable[..., object], *arguments: object, **options: object) -> float:
    began = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - began)
