# Sourced by the other scripts, from the top of the checkout. `use_venv FILE` makes .venv if it is
# missing or broken, installs the pins in FILE if they have changed, and puts .venv first on PATH.

supported() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null
}

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; else set -- python3 python3.13 python3.12 python3.11 python; fi
    for python in "$@"; do
        if supported "$python"; then return; fi
    done
    found=$("$1" --version 2>&1) || found="not installed"
    fail "Cluewise needs Python 3.11, 3.12 or 3.13, and $1 is $found. Install one, or set PYTHON to its path."
}

venv_bin() {
    if [ -d .venv/Scripts ]; then echo "$PWD/.venv/Scripts"; else echo "$PWD/.venv/bin"; fi
}

venv_is_sound() {
    # pip's launcher holds the venv's full path, so it is stale in a checkout that was moved.
    [ ! -e .venv/unfinished ] && supported "$(venv_bin)/python" &&
        { [ -d .venv/Scripts ] || grep -qsF "$(venv_bin)/python" .venv/bin/pip; }
}

make_venv() {
    find_python
    echo "Making .venv with $("$python" --version)…"
    rm -rf .venv
    "$python" -m venv .venv ||
        fail "Python could not make .venv. On Debian or Ubuntu, run: sudo apt install python3-venv"
}

use_venv() {
    # The physical path, which is the one that Python writes into the venv.
    cd "$(pwd -P)" || exit
    venv_is_sound || make_venv
    PATH="$(venv_bin):$PATH"
    export PATH
    if ! cmp -s "$1" ".venv/$1"; then
        echo "Installing the packages in $1…"
        # pip cannot repair a package that it was stopped in the middle of.
        touch .venv/unfinished
        export PIP_DISABLE_PIP_VERSION_CHECK=1
        python -m pip install --quiet --no-deps --requirement "$1" --editable . ||
            fail "The packages could not be installed. Check the network, then run this again."
        cp "$1" .venv/
        rm .venv/unfinished
    fi
}
