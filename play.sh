#!/usr/bin/env bash
# Installs what is missing, builds Ferz and starts it. Arguments go to the game.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"

install_packages play
[[ -f $root/build/build.ninja ]] || configure play
cmake --build "$root/build" --parallel "$(nproc)" --target ferz ferz-engine >&2
exec "$root/build/ferz" "$@"
