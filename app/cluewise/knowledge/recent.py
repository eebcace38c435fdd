"""A cache for work that costs about as much for one word as for many."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Gives `work` all the words that are new at once. It forgets them all when it has `size`.

    The words in `usual` are never worked out or forgotten.
    """

    def __init__(
        self,
        work: Callable[[Sequence[str]], Iterable[T]],
        size: int,
        usual: Mapping[str, T] | None = None,
    ) -> None:
        self.usual = usual or {}
        self._work = work
        self._size = size
        self._kept: dict[str, T] = {}

    def __call__(self, words: Sequence[str]) -> list[T]:
        # The dictionary is replaced and never changed, so threads need no lock.
        usual, kept = self.usual, self._kept
        if new := [word for word in dict.fromkeys(words) if word not in usual and word not in kept]:
            found = dict(zip(new, self._work(new), strict=True))
            self._kept = found | kept if len(kept) < self._size else found
            kept = found | kept
        return [usual[word] if word in usual else kept[word] for word in words]
