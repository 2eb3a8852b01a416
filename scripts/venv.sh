# shellcheck shell=bash
# Sourced by `test` and `run-cases`: makes .venv with nothing but Python 3.11 or newer, and installs into it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

find_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} python3 python3.{11..14} python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "Python 3.11 or newer is needed; put it on the PATH, or name it in PYTHON." >&2
    return 1
}

# Debian and Ubuntu leave ensurepip out of Python. Their wheel of pip can be unpacked without being root.
add_pip_from_apt() (
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" && mkdir -p lists/partial || return
    apt=(apt-get -qq -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update && "${apt[@]}" download python3-pip-whl && dpkg -x ./*.deb . || return
    wheels=(usr/share/python-wheels/pip-*.whl)
    "$venv/bin/python" "${wheels[0]}/pip" install --quiet --no-index "${wheels[0]}"
)

make_venv() {
    local python
    python=$(find_python)
    "$python" -m venv --without-pip "$venv"
    "$venv/bin/python" -m ensurepip >/dev/null 2>&1 ||
        "$python" -m pip --python "$venv/bin/python" install --quiet pip 2>/dev/null ||
        add_pip_from_apt ||
        { echo "$python has neither ensurepip nor pip; install one of them, and try again." >&2 && return 1; }
}

# install NAME PIP_ARGUMENTS...: does nothing if the project's requirements are as they were the last time.
install() {
    local stamp=$venv/.installed-$1 wanted
    shift
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [[ -x $venv/bin/python && -f $stamp && $(<"$stamp") == "$wanted" ]]; then
        return
    fi
    echo "Installing $* into $venv" >&2
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || make_venv
    (cd "$root" && "$venv/bin/python" -m pip install --quiet -c constraints.txt "$@") >&2
    echo "$wanted" >"$stamp"
}
