#!/bin/sh
# Build the wheel, install it in a temporary folder, and use it with the libraries of the Python that is named.
set -eu

python=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

"$python" -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir "$folder" .
"$python" -m pip install --quiet --disable-pip-version-check --no-deps --target "$folder/site" "$folder"/*.whl

# Lend it the checkout's compiled code, which numba takes only from sources of the same date.
find svmstudio -name '*.py' -exec touch -c -r {} "$folder/site/{}" \;
find svmstudio -name '*.nb[ic]' | tar -cf - -T - | tar -xf - -C "$folder/site"

PYTHONPATH="$folder/site" "$python" scripts/try_installed.py
