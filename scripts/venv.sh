# Sourced by the other scripts, from the top of the checkout. `use_venv FILE` makes .venv if it is
# missing or broken, installs the pins in FILE if they have changed, and puts .venv first on PATH.

supported() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null
}

fail() {
    echo "$1" >&2
    exit 1
}

bin_of() {
    if [ -d "$1/Scripts" ]; then echo "$PWD/$1/Scripts"; else echo "$PWD/$1/bin"; fi
}

# Runs a command outside the checkout, where pyenv would insist on .python-version.
elsewhere() { (cd / && "$@"); }

# Sets $uv to the machine's own, or else to one that any Python installs under .cache.
find_uv() {
    folder=$PWD/.cache/uv
    for uv in uv "$folder/bin/uv" "$folder/Scripts/uv"; do
        if "$uv" --version >/dev/null 2>&1; then return; fi
    done
    echo "Getting uv, which installs the rest…"
    for python in ${PYTHON:+"$PYTHON"} python3 python; do
        rm -rf "$folder"
        if elsewhere "$python" -m pip --version >/dev/null 2>&1; then
            elsewhere "$python" -m pip install --quiet --target "$folder" uv || continue
        else
            elsewhere "$python" -m venv "$folder" >/dev/null 2>&1 || continue
            "$(bin_of .cache/uv)/python" -m pip install --quiet uv || continue
        fi
        uv=$(bin_of .cache/uv)/uv
        return
    done
    fail "uv could not be installed. Install it (docs.astral.sh/uv) or a Python with pip, and run this again."
}

# uv does not read pip's settings, which is where a mirror is usually named.
follow_pip_index() {
    index=${PIP_INDEX_URL:-$(elsewhere python3 -m pip config get global.index-url 2>/dev/null || true)}
    if [ -n "$index" ] && [ -z "${UV_DEFAULT_INDEX:-}${UV_INDEX_URL:-}" ]; then
        export UV_DEFAULT_INDEX="$index"
    fi
}

make_venv() {
    # Given only versions, uv looks for such a Python and downloads one if there is none.
    wanted='>=3.11,<3.14'
    for python in ${PYTHON:+"$PYTHON"} python3 python; do
        if supported "$python"; then
            wanted=$("$python" -c 'import sys; print(sys.executable)')
            break
        fi
    done
    echo "Making .venv with Python $wanted…"
    rm -rf .venv
    "$uv" venv --quiet --python "$wanted" .venv ||
        fail "Cluewise needs Python 3.11, 3.12 or 3.13, and uv could not get one. Install one, or set PYTHON to its path."
    echo "$PWD" >.venv/checkout
}

venv_is_sound() {
    # A venv holds full paths, so it is stale in a checkout that was moved.
    supported "$(bin_of .venv)/python" &&
        { grep -qsFx "$PWD" .venv/checkout || grep -qsF "$PWD/.venv/bin/python" .venv/bin/pip; }
}

use_venv() {
    # The physical path, which is the one that Python writes into the venv.
    cd "$(pwd -P)" || exit
    case ${PYTHON:-} in /*) ;; */*) PYTHON=$PWD/$PYTHON ;; esac
    if ! venv_is_sound || ! cmp -s "$1" ".venv/$1"; then
        export PIP_DISABLE_PIP_VERSION_CHECK=1
        find_uv
        follow_pip_index
        venv_is_sound || make_venv
        echo "Installing the packages in $1…"
        "$uv" pip install --quiet --python .venv --no-deps --requirement "$1" --editable . ||
            fail "The packages could not be installed, for the reason above. docs/hosting.md lists the machines that they exist for."
        cp "$1" .venv/
    fi
    PATH="$(bin_of .venv):$PATH"
    export PATH
    # uv compiles nothing. Where images forbid the cache, each start would compile every package.
    unset PYTHONDONTWRITEBYTECODE
}
