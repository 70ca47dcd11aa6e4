#!/usr/bin/env bash
# Plays the matches that docs/opponent.md reports. The slow levels get fewer games.
set -euo pipefail
levels=${1:-build/measure-levels}

"$levels" match 200 0 400
for rating in 600 800 1000 1200 1400 1600 1800; do
    "$levels" match "$rating" $((rating - 400)) 200
done
"$levels" match 2000 1600 60
"$levels" match 2200 1800 30

for rating in 400 600 800 1000 1200 1400 1600 1800; do
    "$levels" match "$rating" $((rating - 200)) 100
done
"$levels" match 2000 1800 40
"$levels" match 2200 2000 24
"$levels" match 2500 2200 8
"$levels" match 2800 2500 4

for rating in 200 400 800 1200 1600; do
    "$levels" finish "$rating" 20
done
for rating in 400 1200 1700; do
    "$levels" settle "$rating" 10
done
