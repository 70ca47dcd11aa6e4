#!/usr/bin/env bash
# Usage: build_windows.sh [--tests]
# Cross-builds Ferz for Windows, and leaves the programs, a zip and an installer in
# build-windows/dist. With --tests it also builds the unit tests and runs them under Wine.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tools/windows/libraries.sh
source "$root/tools/windows/libraries.sh"

usage="usage: build_windows.sh [--tests]"
case ${1:-} in
"") tests=OFF ;;
--tests) tests=ON ;;
--help) echo "$usage" && exit ;;
*) echo "$usage" >&2 && exit 2 ;;
esac

build=$root/build-windows
dist=$build/dist
folder=$build/Ferz
# The build runs a program that draws the icon.
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export LC_ALL=C.UTF-8

install_packages play windows
build_libraries
[[ $tests == OFF ]] || install_packages test
if is_installed catch2; then
    # Catch2 2 is all headers. Catch2 3 would have to be built.
    headers_of catch2
    describe_headers Catch2 Catch2::Catch2 include
    echo "set(Catch2_VERSION_MAJOR 2)" >>"$prefix/share/cmake/Catch2/Catch2Config.cmake"
fi
mkdir -p "$WINEPREFIX"
env -u DISPLAY wine wineboot >/dev/null 2>&1

cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING --toolchain "$toolchain" \
    -DFERZ_FONTS="$(bundled_fonts)" -DFERZ_TESTS="$tests" -DFERZ_WERROR="${CI:-OFF}"
cmake --build "$build" --parallel "$(nproc)"

rm -rf "$folder" "$dist"
cmake --install "$build" --prefix "$folder" --strip >/dev/null
copy_licences "$folder/licences" \
    fonts-inter fonts-dejavu-core libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base
rm -f "$folder/licences/catch2.txt"

cp -r "$folder" "$dist"
(cd "$build" && cmake -E tar cf "$dist/ferz-windows.zip" --format=zip Ferz)
# shellcheck disable=SC2016  # The variable is the installer's.
find "$folder" -type f -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134' >"$build/deletions.nsh"
makensis -V2 -INPUTCHARSET UTF8 -DFOLDER="$folder" -DDELETIONS="$build/deletions.nsh" \
    -DICON="$build/packaging/ferz.ico" -DOUTPUT="$dist/ferz-setup.exe" \
    -DVERSION="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")" \
    "$root/packaging/windows/installer.nsi"
echo "Made $dist/ferz-windows.zip and ferz-setup.exe"

if [[ $tests == ON ]]; then
    env -u DISPLAY ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)"
fi
