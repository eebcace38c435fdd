import gzip
import json
import zipfile

import numpy as np
import pytest
from werkzeug import Request, Response
from werkzeug.utils import redirect

from cluewise.bench.loopback import serving
from cluewise.errors import BadInput, RemoteError, Unavailable
from cluewise.progress import silent
from cluewise.vectors.catalogue import WORD_MODELS
from cluewise.vectors.companion import GPT2_TOKENS
from cluewise.vectors.install.build import fetch_model
from cluewise.vectors.install.download import RemoteFile, open_first
from cluewise.vectors.install.parts import download_parts
from tests.vectors.samples import GLOVE_PATH, as_binary, as_text, as_zip, opened, sample

DEFAULT = "glove.42B.300d"
WORDS, MATRIX = sample(4_000, 300)
TEXT = as_text(WORDS, MATRIX)
ARCHIVE = as_zip({f"{DEFAULT}.txt": TEXT})


@pytest.fixture
def fetch(store, hub):
    hub.files[f"{GLOVE_PATH}{DEFAULT}.zip"] = ARCHIVE

    def run(name=DEFAULT, **options):
        return fetch_model(store, name, hub.address, **options)

    return run


def assert_has_first_rows(store, count, name=DEFAULT):
    space = opened(store, name)
    assert space.words == WORDS[:count]
    assert np.array_equal(space.raw, MATRIX[:count])


def test_only_the_first_rows_are_downloaded(fetch, store, hub):
    fetch(rows=200)
    assert_has_first_rows(store, 200)
    assert hub.sent < len(ARCHIVE) / 3


@pytest.mark.parametrize("ranges", ["served", "ignored", "rejected", "wrong"])
def test_a_cut_download_resumes_with_or_without_ranges(fetch, store, hub, ranges):
    hub.ranges, hub.cuts = ranges, [100_000, 0, 200_000, 300_000, 400_000]
    fetch()
    assert_has_first_rows(store, len(WORDS))
    assert hub.cuts == []


def test_resuming_does_not_start_again(fetch, hub):
    hub.cuts = [150_000] * 100
    fetch()
    assert hub.sent < 1.5 * len(ARCHIVE)


@pytest.mark.parametrize("ranges", ["served", "ignored"])
@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_the_right_member_is_found_wherever_it_lies(fetch, store, hub, ranges, method):
    sizes = (100, 50, 300)
    members = {f"glove.6B.{n}d.txt": as_text(WORDS[:99], MATRIX[:99, :n]) for n in sizes}
    hub.files[f"{GLOVE_PATH}glove.6B.zip"], hub.ranges = as_zip(members, method), ranges
    built = fetch("glove.6B.50d")
    assert np.array_equal(opened(store, "glove.6B.50d").raw, MATRIX[:99, :50])
    assert "not the published" in built.notes[0]


def test_the_published_row_for_the_is_recognised(fetch, hub):
    matrix = MATRIX[:9, :50].copy()
    matrix[0, :3] = 0.418, 0.24968, -0.41242
    hub.files[f"{GLOVE_PATH}glove.6B.zip"] = as_zip(
        {"glove.6B.50d.txt": as_text(WORDS[:9], matrix)}
    )
    assert fetch("glove.6B.50d").notes == []


@pytest.mark.parametrize("ranges", ["served", "ignored"])
def test_word2vec_is_streamed_with_its_capitals(fetch, store, hub, ranges):
    words = ["</s>", "The", "New_York", *WORDS[3:]]
    hub.files["/w2v.gz"] = gzip.compress(as_binary(words, MATRIX), 1)
    hub.ranges, hub.cuts = ranges, [100_000]
    fetch("word2vec", url=f"{hub.address}/w2v.gz", rows=500)
    assert opened(store, "word2vec").words == words[:500]
    assert np.array_equal(opened(store, "word2vec").raw, MATRIX[:500])


def test_passing_faults_are_retried(fetch, store, hub):
    hub.statuses = [503, 429, 500]
    fetch(rows=10)
    assert_has_first_rows(store, 10)


@pytest.mark.parametrize(("status", "tries"), [(401, 1), (403, 1), (404, 1), (503, 4)])
def test_a_refusal_is_final_and_retries_end(fetch, store, hub, status, tries):
    hub.statuses = [status] * 9
    with pytest.raises(RemoteError, match=str(status)):
        fetch()
    assert len(hub.asked) == tries
    assert store.names() == []


@pytest.mark.parametrize("ranges", ["served", "ignored"])
def test_a_download_that_never_gets_further_leaves_nothing(fetch, store, hub, ranges):
    hub.ranges, hub.cuts = ranges, [300_000] + [0] * 9
    with pytest.raises(RemoteError, match="connection"):
        fetch()
    assert [path for path in store.folder.iterdir() if path.is_dir()] == []


@pytest.mark.parametrize("ranges", ["served", "ignored"])
@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"<html>Sign in to this network</html>", "no format"),
        (b"", "empty"),
        (b"PK\x03\x04", "cut short"),
        (ARCHIVE[:400_000], "cut short"),
        (as_zip({f"{DEFAULT}.txt": as_text(*sample())}), "6 dimensions, not 300"),
    ],
    ids=["page", "empty", "stump", "short", "narrow"],
)
def test_a_wrong_file_is_not_installed(fetch, store, hub, ranges, data, reason):
    hub.files[f"{GLOVE_PATH}{DEFAULT}.zip"], hub.ranges = data, ranges
    with pytest.raises(RemoteError, match=reason):
        fetch()
    assert store.names() == []


def test_a_file_that_changes_midway_is_noticed(hub):
    hub.files["/file"] = ARCHIVE
    with RemoteFile(f"{hub.address}/file") as remote:
        hub.files["/file"] = ARCHIVE + b"more"
        with pytest.raises(RemoteError, match="changed"):
            remote.readall()


def test_a_sound_model_is_kept_and_a_damaged_one_is_fetched_again(fetch, store):
    fetch(rows=10)
    assert fetch() is None
    (store.folder / DEFAULT / "vectors.kv").unlink()
    with pytest.raises(Unavailable, match=f"`cluewise model fetch {DEFAULT} --rows 10`"):
        opened(store, DEFAULT)
    assert fetch().words == len(WORDS)


def test_only_the_public_hub_is_asked_for_the_pinned_revision(hub):
    pinned, latest = WORD_MODELS[DEFAULT].addresses("https://huggingface.co")
    assert "/resolve/1db2080b" in pinned
    assert "/resolve/main/" in latest
    assert WORD_MODELS[DEFAULT].addresses(hub.address) == [
        f"{hub.address}{GLOVE_PATH}{DEFAULT}.zip"
    ]


def test_only_a_missing_address_leads_to_the_next(hub):
    hub.files["/main"] = b"here"
    urls = [f"{hub.address}/pinned", f"{hub.address}/main"]
    with open_first(urls) as remote:
        assert remote.readall() == b"here"
    hub.statuses = [403]
    with pytest.raises(RemoteError, match="403"):
        open_first(urls)


def test_a_mirrors_password_is_not_stored(fetch, store, hub):
    address = hub.address.replace("//", "//me:secret@")
    assert "secret" not in fetch_model(store, DEFAULT, address, rows=5).source


def test_what_is_not_an_address_is_refused(fetch):
    with pytest.raises(BadInput, match="web address"):
        fetch(url="glove.zip")


@pytest.fixture
def gpt2(hub):
    """Stand-ins for the companion's parts, with a token table between two larger tensors."""
    tokens, other = MATRIX[:50], bytes(3_000_000)
    offsets = [len(other), len(other) + tokens.nbytes]
    tensor = {"dtype": "F32", "shape": tokens.shape, "data_offsets": offsets}
    header = json.dumps({"wte.weight": tensor}).encode()
    hub.files = {
        "/openai-community/gpt2/resolve/main/model.safetensors": b"".join(
            [len(header).to_bytes(8, "little"), header, other, tokens.tobytes(), other]
        ),
        "/openai-community/gpt2/resolve/main/tokenizer.json": b"{}",
        "/Xenova/all-MiniLM-L6-v2/resolve/main/tokenizer.json": b"{}",
        "/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx": b"not a model",
    }
    return tokens.astype(np.float16)


@pytest.mark.parametrize("ranges", ["served", "ignored"])
def test_only_one_tensor_of_gpt2_is_taken(gpt2, hub, tmp_path, ranges):
    hub.ranges = ranges
    download_parts(hub.address, tmp_path, silent)
    assert np.array_equal(np.load(tmp_path / GPT2_TOKENS), gpt2)
    assert ranges == "ignored" or hub.sent < 1_000_000


def test_wrong_parts_build_no_companion(gpt2, hub, store):
    with pytest.raises(Unavailable, match="companion's files"):
        fetch_model(store, "companion", hub.address)
    hub.files["/openai-community/gpt2/resolve/main/model.safetensors"] = b"<html></html>"
    with pytest.raises(RemoteError, match="token table"):
        fetch_model(store, "companion", hub.address)
    assert store.names() == []


@pytest.mark.parametrize(
    ("headers", "wait"),
    [
        ({"RateLimit": '"resolvers";r=0;t=81'}, 81),
        ({"RateLimit": '"api";r=9;t=200, "resolvers"; r=0; t=5'}, 5),
        ({"RateLimit": '"resolvers";r=0;t=99999'}, 305),
        ({"Retry-After": "7"}, 7),
    ],
)
def test_the_hubs_wait_is_kept(fetch, hub, monkeypatch, headers, wait):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    hub.statuses, hub.headers = [429], headers
    fetch(rows=10)
    assert waits == [wait]


def test_a_403_from_the_cdn_is_retried(fetch, store, hub):
    hub.cdn_statuses = [403, 403]
    fetch(rows=10)
    assert_has_first_rows(store, 10)


def test_a_403_from_the_hub_is_final_after_its_own_redirect(hub):
    @Request.application
    def renamed(request):
        hub.asked.append(request.path)
        is_old = request.path.startswith("/old/")
        return redirect("/new/glove/resolve/main/x") if is_old else Response(status=403)

    with serving(renamed) as address, pytest.raises(RemoteError, match="403"):
        RemoteFile(f"{address}/old/glove/resolve/main/x")
    assert len(hub.asked) == 2


def test_the_token_goes_to_the_hub_alone(fetch, hub):
    fetch(rows=10, token="hf_mine")
    assert set(hub.tokens) == {"Bearer hf_mine"}
    hub.tokens.clear()
    fetch(rows=10, token="hf_mine", url=f"{hub.address}{GLOVE_PATH}{DEFAULT}.zip")
    with serving(redirect(f"{hub.address}{GLOVE_PATH}{DEFAULT}.zip")) as first:
        RemoteFile(first, "hf_mine").close()
    assert set(hub.tokens) == {None}


def test_a_refusal_names_stanfords_own_address(fetch, hub):
    hub.statuses = [403]
    command = f"cluewise model fetch {DEFAULT} --from https://nlp.stanford.edu/data/wordvecs/"
    with pytest.raises(RemoteError, match=f"`{command}{DEFAULT}.zip`"):
        fetch()


def test_glove_42b_is_checked_by_its_published_row(fetch, hub):
    assert "not the published" in fetch(rows=9).notes[-1]
    matrix = MATRIX[:9].copy()
    matrix[0, :3] = -0.20838, -0.14932, -0.017528
    hub.files[f"{GLOVE_PATH}{DEFAULT}.zip"] = as_zip({f"{DEFAULT}.txt": as_text(WORDS[:9], matrix)})
    assert fetch(force=True).notes == []


def test_whole_files_come_by_the_hubs_own_client(gpt2, hub, tmp_path):
    agents, steps = [], []

    @Request.application
    def like_the_hub(request):
        if "safetensors" in request.path:
            return hub
        agents.append((request.method, "hf_hub" in request.user_agent.string))
        return Response(hub.files[request.path], headers={"X-Repo-Commit": "a" * 40, "ETag": "b"})

    with serving(like_the_hub) as address:
        download_parts(address, tmp_path, lambda *step: steps.append(step))
    assert agents.count(("GET", True)) == 3
    assert (tmp_path / "encoder.onnx").read_bytes() == b"not a model"
    assert ("Downloading MiniLM", 11, 11) in steps
