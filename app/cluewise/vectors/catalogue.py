"""The models that Cluewise can fetch, and where they come from."""

from dataclasses import dataclass

from cluewise.errors import BadInput

COMPANION = "companion"
DEFAULT_GLOVE = "glove.42B.300d"
WORD2VEC = "word2vec"
DEFAULT_ROWS = 100_000
MAX_ROWS = 3_000_000

_PUBLIC_HUB = "https://huggingface.co"
_GLOVE_REVISION = "1db2080b2d94def6e5b0386a523102f9d8849e9d"
_STANFORD = "https://nlp.stanford.edu/data/wordvecs"
_WORD2VEC_ADDRESS = (
    "https://github.com/RaRe-Technologies/gensim-data/releases/download/"
    "word2vec-google-news-300/word2vec-google-news-300.gz"
)


@dataclass(frozen=True)
class Entry:
    """A published set of word vectors. `the` is how its publisher's row for "the" begins."""

    name: str
    about: str
    dimensions: int
    archive: str | None = None
    the: tuple[float, ...] = ()
    rows: int = DEFAULT_ROWS
    licence: str = "PDDL 1.0"

    def addresses(self, hub: str) -> list[str]:
        """Where to ask, in order. A mirror may hold only `main`, so only the hub is pinned."""
        if self.archive is None:
            return [_WORD2VEC_ADDRESS]
        revisions = [_GLOVE_REVISION, "main"] if hub == _PUBLIC_HUB else ["main"]
        return [f"{hub}/stanfordnlp/glove/resolve/{at}/{self.archive}" for at in revisions]

    @property
    def from_stanford(self) -> str:
        """The command that fetches a GloVe without the hub."""
        return f"cluewise model fetch {self.name} --from {_STANFORD}/{self.archive}"


_THE_IN_6B = {
    50: (0.418, 0.24968, -0.41242),
    100: (-0.038194, -0.24487, 0.72812),
    200: (-0.071549, 0.093459, 0.023738),
    300: (0.04656, 0.21318, -0.0074364),
}
_ENTRIES = [
    Entry(
        DEFAULT_GLOVE,
        "GloVe, Common Crawl: the default",
        300,
        "glove.42B.300d.zip",
        the=(-0.20838, -0.14932, -0.017528),
    ),
    Entry(
        "glove.840B.300d",
        "GloVe, Common Crawl, with capitals",
        300,
        "glove.840B.300d.zip",
        the=(0.27204, -0.06203, -0.1884),
    ),
    *(
        Entry(f"glove.6B.{size}d", "GloVe, Wikipedia and news", size, "glove.6B.zip", the=the)
        for size, the in _THE_IN_6B.items()
    ),
    *(
        Entry(f"glove.twitter.27B.{size}d", "GloVe, tweets", size, "glove.twitter.27B.zip")
        for size in (25, 50, 100, 200)
    ),
    # Names and phrases fill half of its rows, so it needs twice as many.
    Entry(
        WORD2VEC,
        "word2vec, Google News: Semantle's exact scores",
        300,
        rows=2 * DEFAULT_ROWS,
        licence="not stated",
    ),
]
WORD_MODELS = {entry.name: entry for entry in _ENTRIES}
# What every name that can be fetched is for.
CATALOGUE = {
    COMPANION: "MiniLM and GPT-2: a second opinion, and a vector for any card",
    **{entry.name: entry.about for entry in _ENTRIES},
}


def catalogue_name(text: str) -> str:
    """The catalogue's spelling of a name given in any case. `glove` means the default."""
    spellings = {name.lower(): name for name in CATALOGUE} | {"glove": DEFAULT_GLOVE}
    if text.lower() not in spellings:
        raise BadInput(
            f"The catalogue has no model called {text!r}. Choose from: {', '.join(CATALOGUE)}.",
            code="unknown_model",
        )
    return spellings[text.lower()]
