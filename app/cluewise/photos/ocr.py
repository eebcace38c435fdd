"""Finding and reading lines of print, with the two models in RapidOCR's wheel.

The models are opened here and not by RapidOCR's own pipeline, which downloads any that it misses
and keeps the odds of each letter to itself.
"""

import os
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
import onnxruntime
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from cluewise.errors import Unavailable
from cluewise.photos.picture import Floats, Pixels, cut_out

_LINE_HEIGHT = 48
_WIDEST_LINE = 640
_MOST_THREADS = 4
_MARKS = " -'.&0123456789"
# The model seldom saw ß among capitals. It gives one about 0.3, and gives a true B under 0.0001.
_SHARP_S_WEIGHT = 10


@dataclass(frozen=True)
class Text:
    """A line as it was read, in capitals."""

    letters: str
    # The chance of the weakest letter, and the mean chance of them all.
    weakest: float
    mean: float
    in_capitals: bool


def find_lines(picture: Pixels, longest_side: int) -> Floats:
    """The outline of each line of print, as seen with the picture at that size."""
    scale = longest_side / max(picture.shape[:2])
    size = [max(1, round(side * scale / 32)) * 32 for side in picture.shape[1::-1]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    ink = _run("det", np.asarray(cv2.resize(picture, size, interpolation=method)))
    outliner = DBPostProcess(thresh=0.25, box_thresh=0.45, unclip_ratio=1.6, use_dilation=True)
    outlines, _ = outliner(ink, (picture.shape[0], picture.shape[1]))
    return np.array(outlines, dtype=float).reshape(-1, 4, 2)


def straightened(picture: Pixels, outline: Floats, stretch: float = 1.0) -> Pixels:
    """A line at the height that the model reads, with its contrast at full."""
    width, height = np.linalg.norm(outline[[1, 3]] - outline[0], axis=1)
    columns = np.clip(stretch * _LINE_HEIGHT * width / max(height, 1), 16, _WIDEST_LINE)
    line = cut_out(picture, outline, int(columns), _LINE_HEIGHT)
    grey = cv2.cvtColor(line, cv2.COLOR_RGB2GRAY)
    darkest, lightest = np.percentile(grey, (1, 99))
    full = np.clip((grey - darkest) * 255 / max(lightest - darkest, 12), 0, 255)
    return np.repeat(full.astype(np.uint8)[..., None], 3, axis=2)


def read_line(line: Pixels) -> Text:
    """The likeliest letter at each step along the line, without repeats and blanks."""
    capitals, known, starts = _alphabet()
    by_case = _run("rec", line)[0][:, known]
    # As a matrix product, this would wake BLAS's threads, which then spin on the model's cores.
    chances = np.add.reduceat(by_case, starts, axis=1, dtype=float)
    extra = (_SHARP_S_WEIGHT - 1) * chances[:, capitals.index("ß")]
    chances[:, capitals.index("ß")] += extra
    chances /= 1 + extra[:, None]
    best = chances.argmax(axis=1)
    runs = np.flatnonzero(np.diff(best, prepend=-1))
    peaks = np.maximum.reduceat(chances.max(axis=1), runs)[best[runs] > 0]
    runs = runs[best[runs] > 0]
    letters = " ".join("".join(capitals[letter] for letter in best[runs]).split())
    if not letters:
        return Text("", 0.0, 0.0, in_capitals=False)
    as_printed = [_characters()[known[place]] for place in by_case[runs].argmax(axis=1)]
    small = sum(letter.islower() for letter in as_printed)
    return Text(letters, float(peaks.min()), float(peaks.mean()), small < len(letters) / 2)


@cache
def _characters() -> list[str]:
    """What the model's outputs stand for. The first is the blank between letters."""
    listed = _model("rec").get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


@cache
def _alphabet() -> tuple[list[str], list[int], list[int]]:
    """The Latin capitals, the outputs that stand for them in that order, and each one's first."""
    capital = {
        place: character if character == "ß" else character.upper()
        for place, character in enumerate(_characters())
        if character in _MARKS or unicodedata.name(character[0], "").startswith("LATIN")
    }
    capitals = sorted(set(capital.values()))
    known = sorted(capital, key=capital.__getitem__)
    in_order = [capital[place] for place in known]
    return capitals, known, [in_order.index(letter) for letter in capitals]


def _run(name: str, picture: Pixels) -> np.ndarray:
    model = _model(name)
    batch = picture[None, :, :, ::-1].transpose(0, 3, 1, 2).astype(np.float32) / 127.5 - 1
    return np.asarray(model.run(None, {model.get_inputs()[0].name: batch})[0])


@cache
def _model(name: str) -> onnxruntime.InferenceSession:
    path = files("rapidocr") / "models" / f"PP-OCRv6_{name}_small.onnx"
    if not path.is_file():
        raise Unavailable(f"RapidOCR lacks {path.name}. Run `pip install -r requirements.txt`.")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, _MOST_THREADS)
    # Memory goes back to the system after a picture, and idle threads leave the cores to others.
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
