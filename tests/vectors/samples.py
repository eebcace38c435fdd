"""Small made-up vectors, the files that hold them, and a hub that serves those files."""

import io
import re
import zipfile

import numpy as np
import wordfreq
from werkzeug import Request, Response
from werkzeug.utils import redirect

from cluewise.vectors.store import save

GLOVE_PATH = "/stanfordnlp/glove/resolve/main/"


def sample(count=40, dimensions=6, seed=0):
    """Common words in frequency order, and vectors that text holds exactly."""
    words = [word for word in wordfreq.top_n_list("en", 2 * count + 50) if word.isalpha()][:count]
    matrix = np.random.default_rng(seed).integers(1, 999, (count, dimensions)) / 8 - 60.0625
    return words, matrix.astype(np.float32)


def as_text(words, matrix, header=False, end="\n"):
    lines = [
        " ".join([word, *map(str, row)]) for word, row in zip(words, matrix.tolist(), strict=True)
    ]
    first = [f"{len(words)} {matrix.shape[1]}"] if header else []
    return "".join(line + end for line in first + lines).encode()


def as_binary(words, matrix, end=b"\n"):
    rows = (
        f"{word} ".encode() + row.tobytes() + end for word, row in zip(words, matrix, strict=True)
    )
    return f"{len(words)} {matrix.shape[1]}\n".encode() + b"".join(rows)


def as_zip(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, data in members.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.write(data)
    return packed.getvalue()


def install(store, name, words=None, matrix=None):
    if words is None:
        words, matrix = sample()
    with store.building(name) as draft:
        save(draft, words, matrix, source="a test", licence="MIT")


class Hub:
    """Serves `files` through a redirect, as the real hub does, with the faults that are set.

    `ranges` is "served", "ignored", "rejected" or "wrong". Each of `statuses` answers one request,
    with `headers`; so does each of `cdn_statuses`, after the redirect. Each of `cuts`
    ends one reply after that many bytes.
    """

    def __init__(self):
        self.files, self.statuses, self.cuts = {}, [], []
        self.ranges = "served"
        self.asked, self.sent = [], 0
        self.headers, self.cdn_statuses, self.tokens = {}, [], []

    @Request.application
    def __call__(self, request):
        if not request.path.startswith("/cdn/"):
            self.asked.append(request.path)
            self.tokens.append(request.headers.get("Authorization"))
            if self.statuses:
                return Response(status=self.statuses.pop(0), headers=self.headers)
            return redirect(f"/cdn{request.path}")
        if self.cdn_statuses:
            return Response(status=self.cdn_statuses.pop(0))
        data = self.files.get(request.path.removeprefix("/cdn"))
        if data is None:
            return Response(status=404)
        wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", request.headers.get("Range", ""))
        if not wanted or self.ranges == "ignored":
            return self._reply(data, 200, {})
        if self.ranges == "rejected":
            return Response(status=416)
        start = 7 if self.ranges == "wrong" else int(wanted[1])
        part = data[start : int(wanted[2]) + 1]
        span = f"bytes {start}-{start + len(part) - 1}/{len(data)}"
        return self._reply(part, 206, {"Content-Range": span})

    def _reply(self, data, status, headers):
        body = data[: self.cuts.pop(0)] if self.cuts else data
        self.sent += len(body)
        return Response(iter([body]), status, headers | {"Content-Length": len(data)})


def opened(store, name):
    return store.load(name)[0]
