"""Getting the models ready in a child process, while the server already answers.

The child writes a line for each step, and a blank one whenever there is a new model to open.
"""

import atexit
import ctypes
import json
import mmap
import os
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

# How often a process looks for the child's news, in seconds.
_PACE = 0.1


@dataclass(frozen=True)
class Step:
    """`share` is how much of the task is done, from 0 to 1, if that is known."""

    task: str
    share: float | None


class _News(ctypes.Structure):
    _fields_ = (
        ("stages", ctypes.c_int),
        ("is_running", ctypes.c_bool),
        ("share", ctypes.c_double),
        ("task", ctypes.c_char * 200),
    )


class Preparation:
    """`load` opens the models that are installed at the time."""

    def __init__(self, load: Callable[[], None]) -> None:
        self._load = load
        # Forked workers share this memory, so any of them can show the progress.
        self._news = _News.from_buffer(mmap.mmap(-1, ctypes.sizeof(_News)))
        self._news.stages = 1
        self._loaded = 0
        self._is_followed = threading.Lock()

    def start(self, command: Sequence[str], environ: Mapping[str, str]) -> None:
        news, owner = self._news, os.getpid()
        news.stages, news.is_running, news.share, news.task = 0, True, -1, b"Starting"
        # Unbuffered, since a fork would copy a buffer's lock while it is held.
        child = subprocess.Popen(command, env=environ, stdout=subprocess.PIPE, bufsize=0)
        atexit.register(lambda: child.terminate() if os.getpid() == owner else None)
        threading.Thread(target=self._listen, args=[child], daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return not self._news.is_running

    @property
    def step(self) -> Step | None:
        """What is being done. None once this process has opened all that there is."""
        news = self._news
        if self.has_ended:
            return None if self._loaded == news.stages else Step("Opening the models", None)
        return Step(news.task.decode(errors="ignore"), news.share if news.share >= 0 else None)

    def wait(self, seconds: float) -> None:
        """Until there is something new to open, or for `seconds`."""
        for _ in range(int(seconds / _PACE)):
            if self._news.stages != self._loaded:
                return
            time.sleep(_PACE)

    def catch_up(self) -> None:
        if (stages := self._news.stages) != self._loaded:
            self._load()
            self._loaded = stages

    def follow(self, act: Callable[[], None]) -> None:
        """Call `act` from a thread whenever there is news. Only the first call counts."""
        if self._is_followed.acquire(blocking=False) and self.step:
            threading.Thread(target=self._follow, args=[act], daemon=True).start()

    def _follow(self, act: Callable[[], None]) -> None:
        seen = self._loaded
        while self.step:
            if (stages := self._news.stages) != seen:
                seen = stages
                act()
            time.sleep(_PACE)

    def _listen(self, child: subprocess.Popen[bytes]) -> None:
        news = self._news
        assert child.stdout
        with child:
            for line in child.stdout:
                if line.startswith(b"["):
                    task, share = json.loads(line)
                    news.task, news.share = task.encode()[:199], -1 if share is None else share
                elif not line.strip():
                    news.stages += 1
            # Also after a crash: whatever is installed by then is served. The count comes first,
            # so that no process takes itself for up to date in between.
            news.stages += 1
            news.is_running = False
