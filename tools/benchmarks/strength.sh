#!/usr/bin/env bash
# Usage: strength.sh BOOK [GAMES]
# Plays the built engine against two of Debian's engines, and with two threads against itself
# with one. The games are kept in build/.
set -euo pipefail
book=${1:?give a file of openings, one FEN a line}
games=${2:-200}
build=$(dirname "$0")/../../build

play() {
    echo "$1"
    "$build/ferz-match" "$build/ferz-engine" "/usr/games/$1" --openings "$book" --games "$games" \
        --time 4+0.04 --adjudicate --concurrency 2 --pgn "$build/strength.pgn" \
        --first-option Hash=64 --second-option Hash=64
}

play stockfish
play ethereal-chess

echo 'two threads against one'
"$build/ferz-match" "$build/ferz-engine" "$build/ferz-engine" --openings "$book" --games $((games / 2)) \
    --time 1+0.01 --adjudicate --pgn "$build/strength.pgn" --first-option Threads=2
