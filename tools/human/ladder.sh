#!/usr/bin/env bash
# Plays the matches that docs/making/opponent.md reports. The slow levels get fewer games.
set -euo pipefail
levels=${1:-build/measure-levels}

"$levels" match 200 0 400
for rating in 600 800 1000 1200 1400 1600 1800 2000; do
    "$levels" match "$rating" $((rating - 400)) 100
done
"$levels" match 2200 1800 30
"$levels" match 2500 2100 8
"$levels" match 2800 2400 4

for character in mouse frog hare rooster goat hedgehog wolf fox bear cat raven; do
    "$levels" character "$character" 200
done

for rating in 200 600 1000 1400; do
    "$levels" finish "$rating" 20
done
"$levels" endings 1800 4 "${2:-/usr/games/stockfish}"

for rating in 400 1200 1700; do
    "$levels" settle "$rating" 10
done
