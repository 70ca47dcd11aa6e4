#!/usr/bin/env bash
# Usage: sanitize.sh address|thread [CTEST_ARGUMENT...]
# Builds with clang in build-address or build-thread, and runs the tests there: all of them under
# AddressSanitizer and UBSan, or those that have threads under ThreadSanitizer. Tests with the tag
# [long] take minutes there, and are left out unless that build has FERZ_LONG_TESTS on.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/..
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"

case ${1:-} in
address) sanitizers=address,undefined targets=(all) chosen=. ;;
thread)
    suites=(system search external opponent cli play coach app)
    sanitizers=thread targets=("${suites[@]/%/_tests}") chosen="^($(IFS='|' && echo "${suites[*]}"))$"
    ;;
*) echo "usage: sanitize.sh address|thread [CTEST_ARGUMENT...]" >&2 && exit 2 ;;
esac

export LSAN_OPTIONS="suppressions='$root/tools/lint/leaks.supp':print_suppressions=0"
build_sanitized "$root/build-$1" "$sanitizers" "${targets[@]}"
with_fixed_addresses ctest --test-dir "$root/build-$1" --output-on-failure --parallel "$(nproc)" \
    --no-tests=error -R "$chosen" "${@:2}"
