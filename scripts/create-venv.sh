#!/bin/sh
# Create .venv from $PYTHON, or else from the Python that .python-version names, or any that is recent enough.
set -eu

suitable() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null
}

python=${PYTHON:-}
if [ -z "$python" ]; then
    python=python3
    for candidate in "python$(cat .python-version)" python3 python3.15 python; do
        if suitable "$candidate"; then
            python=$candidate
            break
        fi
    done
fi

if ! suitable "$python"; then
    found=$("$python" --version 2>&1) || found="missing"
    echo "svmstudio needs Python 3.14 or later, but $python is $found." >&2
    echo "Install a recent Python, or name one: make PYTHON=/path/to/python3" >&2
    exit 1
fi

# Debian and Ubuntu ship this part of the standard library apart, in one package for each version.
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
    sh "$(dirname "$0")/system-libraries.sh" "$package"
fi

echo "Creating .venv with $("$python" --version)."
"$python" -m venv .venv
