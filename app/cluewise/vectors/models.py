"""The installed models, and which of them a game uses."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cluewise.errors import BadInput, Unavailable
from cluewise.vectors.catalogue import COMPANION, DEFAULT_GLOVE, DEFAULT_ROWS, WORD2VEC
from cluewise.vectors.manifest import Manifest
from cluewise.vectors.space import Space
from cluewise.vectors.store import Store, not_installed

# Below either of these a model misses everyday words or blurs their meanings.
_FEW_WORDS = 20_000
_FEW_DIMENSIONS = 100
# More than GloVe's largest size earns a model no higher place.
_ENOUGH_DIMENSIONS = 300


@dataclass(frozen=True)
class Ensemble:
    """The models that a game uses together: a word model such as GloVe, the companion, or both."""

    word_model: Space | None = None
    companion: Space | None = None

    @property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(space for space in (self.word_model, self.companion) if space)

    @property
    def name(self) -> str:
        return "+".join(space.name for space in self.spaces)


@dataclass(frozen=True)
class Description:
    """A model, for people choosing one. `bytes` leaves out its derived tables."""

    name: str
    kind: Literal["words", "companion"]
    words: int
    dimensions: int
    bytes: int
    source: str
    licence: str


class Models:
    """The models under `home` when this was made, memory-mapped.

    `names` are those that opened. `damaged` has, for each of the others, how to repair it.
    With `thorough`, every file is hashed, which finds damage that left its size and date alone.
    """

    def __init__(self, home: Path, *, thorough: bool = False) -> None:
        self.store = Store(home)
        self.damaged: dict[str, str] = {}
        self._open: dict[str, Space] = {}
        self._manifests: dict[str, Manifest] = {}
        for name in self.store.names():
            try:
                self._open[name], self._manifests[name] = self.store.load(name, thorough=thorough)
            except Unavailable as error:
                self.damaged[name] = error.message
        self.names = list(self._open)

    def get(self, name: str) -> Space:
        if name in self.damaged:
            raise Unavailable(self.damaged[name], code="damaged_model")
        if name not in self._open:
            raise BadInput(not_installed(name, self.names), code="unknown_model", field="model")
        return self._open[name]

    def spaces(self) -> list[Space]:
        """Every usable model: the best word model first, the companion last."""
        return sorted(self._open.values(), key=_preference)

    def ensemble(self, name: str | None = None) -> Ensemble:
        """The model called `name`, or two joined by `+`, or else the best that is installed."""
        spaces = [self.get(part) for part in name.split("+", 2)] if name else self.spaces()
        if not spaces:
            raise Unavailable(" ".join(self.notices), code="no_model")
        ensemble = Ensemble(
            word_model=next((space for space in spaces if not space.encoder), None),
            companion=next((space for space in spaces if space.encoder), None),
        )
        if name and len(ensemble.spaces) < len(spaces):
            raise BadInput(
                f"Name one model, or a word model and the companion: {DEFAULT_GLOVE}+{COMPANION}.",
                code="unknown_model",
                field="model",
            )
        return ensemble

    @property
    def notices(self) -> list[str]:
        """Sentences for the user on what is missing or damaged, and how to mend it."""
        present = {*self.names, *self.damaged}
        add_glove = f"`cluewise model fetch {DEFAULT_GLOVE}`"
        add_companion = f"`cluewise model fetch {COMPANION}`"
        if not present:
            return [
                f"No model is installed. Run {add_glove} or {add_companion}, or add a file of "
                "vectors with `cluewise model import PATH`."
            ]
        notices = list(self.damaged.values())
        if present == {COMPANION}:
            notices.append(
                "GloVe is not installed, so clues are a little weaker and Contexto takes more "
                f"guesses. Add it with {add_glove}."
            )
        if COMPANION not in present:
            notices.append(
                "The companion is not installed, so clues are weaker and rare cards may be "
                f"unknown. Add it with {add_companion}."
            )
        return notices

    def describe(self) -> list[Description]:
        """The usable models, in the order of `spaces`."""
        return [_describe(space, self._manifests[space.name]) for space in self.spaces()]


def _describe(space: Space, manifest: Manifest) -> Description:
    return Description(
        name=space.name,
        kind="companion" if space.encoder else "words",
        words=manifest.words,
        dimensions=manifest.dimensions,
        bytes=sum(file.bytes for file in manifest.files.values()),
        source=manifest.source,
        licence=manifest.licence,
    )


def _preference(space: Space) -> tuple[int, ...]:
    words, dimensions = space.raw.shape
    return (
        space.encoder is not None,
        space.name != DEFAULT_GLOVE,
        words < _FEW_WORDS or dimensions < _FEW_DIMENSIONS,
        space.name == WORD2VEC or space.is_word2vec,
        -min(words, DEFAULT_ROWS) * min(dimensions, _ENOUGH_DIMENSIONS),
    )
