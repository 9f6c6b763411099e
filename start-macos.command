#!/bin/sh
# Double-click to start Tilesight on a Mac. Terminal keeps its window open if this fails.
exec sh "$(dirname "$0")/scripts/with-python" -m scripts.launch "$@"
