#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to CTest.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"

if [[ -n ${FERZ_TEST_DATA:-} ]]; then
    # The tests run in other folders.
    FERZ_TEST_DATA=$(realpath -e "$FERZ_TEST_DATA")
fi
install_packages play test
# A newer compiler's new warning should stop CI, not a player.
configure "play test" -DFERZ_TESTS=ON -DFERZ_TOOLS=ON -DFERZ_WERROR="${CI:-OFF}"
cmake --build "$root/build" --parallel "$(nproc)"
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "$@"
