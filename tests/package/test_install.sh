#!/usr/bin/env bash
# Usage: test_install.sh BUILD
# Installs, moves the install, plays from it, and builds the examples against it.
set -euo pipefail
build=$1
root=$(dirname "$(readlink -f "$0")")/../..
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
prefix="$scratch/Мои игры"

cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$prefix"
xvfb-run -a "$root/tests/package/plays.sh" "$prefix/bin"
desktop-file-validate "$prefix"/share/applications/*.desktop
# AppStream 1.0 wants a homepage, and Ferz has none to name.
waived=(--override=url-homepage-missing=info)
[[ $(appstreamcli --version) != *': 0.'* ]] || waived=()
appstreamcli validate-tree --no-net "${waived[@]}" "$prefix"

cmake -S "$root/examples/best_move" -B "$scratch/example" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
cmake --build "$scratch/example"
[[ $("$scratch/example/best_move" '6k1/8/6K1/8/8/8/8/R7 w - -') == 'Ra8#' ]]
cmake -S "$root/examples/game_moves" -B "$scratch/moves" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
cmake --build "$scratch/moves"
[[ $("$scratch/moves/game_moves" <<<'1. e4 f5 2. Qh5+') == *'2. Qh5+ {g6}'* ]]
(($(find "$prefix/include" -type f | wc -l) <= 30))

cmake -S "$root" -B "$scratch/engine" -G Ninja -DFERZ_GAME=OFF
if grep -E 'SDL2|imgui' "$scratch"/{example,engine}/build.ninja "$scratch/engine/CMakeCache.txt"; then
    echo "The engine alone must need no SDL and no Dear ImGui" >&2
    exit 1
fi
