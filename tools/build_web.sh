#!/usr/bin/env bash
# Usage: build_web.sh [--serve | --engine]
# Builds Ferz for the browser, and leaves static files in build-web/dist. With --serve it then
# serves them on this machine, and prints the address. With --engine it also leaves ferz-engine in
# build-web/engine, for the benchmarks.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tools/web/libraries.sh
source "$root/tools/web/libraries.sh"

usage="usage: build_web.sh [--serve | --engine]"
case ${1:-} in
"" | --serve) targets=(ferz) ;;
--engine) targets=(ferz ferz-engine) ;;
--help) echo "$usage" && exit ;;
*) echo "$usage" >&2 && exit 2 ;;
esac

build=$root/build-web
program=$build/program
export LC_ALL=C.UTF-8

install_compiler
install_packages play page
build_libraries

cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING --toolchain "$toolchain" \
    -DFERZ_FONTS="$(bundled_fonts)" -DFERZ_WERROR="${CI:-OFF}"
cmake --build "$build" --parallel "$(nproc)" --target "${targets[@]}"

copy_licences "$program/licences" fonts-inter fonts-dejavu-core
cp "$root/LICENSE" "$program/licences/ferz.txt"
cat "$EMSCRIPTEN"/{LICENSE,system/lib/libc/musl/COPYRIGHT,system/lib/libcxx/LICENSE.TXT} \
    >"$program/licences/emscripten.txt"
python3 -B "$root/tools/web/pack.py" "$program" "$build/dist"
echo "Made $build/dist"

if [[ ${1:-} == --serve ]]; then
    exec python3 -B "$root/tools/web/serve.py" "$build/dist"
fi
