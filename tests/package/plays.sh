#!/usr/bin/env bash
# Usage: xvfb-run -a plays.sh FOLDER
# Fails unless the two programs in that folder each answer a move. It needs only xdotool.
set -euo pipefail
programs=$1
scratch=$(mktemp -d)
cd "$scratch"

"$programs/ferz-engine" <<<'go depth 5' | grep '^bestmove'

XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch SDL_AUDIODRIVER=dummy "$programs/ferz" &
game=$!
trap 'kill "$game"; wait "$game"; rm -r "$scratch"' EXIT

# wait_for PATTERN: until the game on disk has it.
wait_for() {
    for _ in {1..600}; do
        grep -sE "$1" ferz/current.pgn && return
        sleep 0.1
    done
    echo "current.pgn never came to hold $1" >&2
    return 1
}

wait_for FerzVersion
timeout 60 xdotool search --sync --onlyvisible --name Ferz windowfocus --sync
xdotool type $'e4\r'
wait_for '^1\. e4 [a-hN]'
