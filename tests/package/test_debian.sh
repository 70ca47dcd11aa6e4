#!/usr/bin/env bash
# Usage: test_debian.sh BUILD
# Makes the Debian package, which must name what it needs and give lintian no error.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

cd "$1"
cpack -G DEB -B "$scratch"
for needed in libsdl2-2.0-0 libsdl2-image-2.0-0 libhwy fonts-inter fonts-dejavu-core; do
    dpkg-deb --field "$scratch"/ferz_*.deb Depends | grep -o "$needed"
done
lintian --fail-on error "$scratch"/ferz_*.deb
