# shellcheck shell=bash
# Builds Ferz's libraries for another system from Debian's source packages, once, in the user's
# cache. windows/libraries.sh and web/libraries.sh say for which, and add what is theirs alone.
: "${system:?}" "${cache:?}" "${prefix:?}" "${toolchain:?}" "${compiler:?}" "${archiver:?}"

# apt gets lists of its own, so that the system's need no deb-src lines and stay as they are.
own_lists=(-o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt")

source_apt() {
    apt-get -qq "${own_lists[@]}" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Of the release itself, which its point releases keep up to date.
list_source_packages() {
    mkdir -p "$cache/apt/lists/partial"
    # shellcheck disable=SC2016  # The fields are apt's, not the shell's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
        grep -vE -- '-(security|updates|backports) ' | sort -u >"$cache/apt/sources.list"
    source_apt update
}

# fetch_source PACKAGE: the newest that the mirror has. Its lists are sometimes ahead of its files.
fetch_source() {
    local version
    for version in $(apt-cache "${own_lists[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
        if source_apt source --only-source "$1=$version"; then
            return
        fi
    done
    return 1
}

# library PACKAGE COMMAND...: runs the command in that package's source, unless it has been built.
library() {
    local package=$1 work=$cache/work
    shift
    if [[ -e $prefix/licences/$package.txt ]]; then
        return
    fi
    echo "Building $package for $system" >&2
    [[ -v has_lists ]] || list_source_packages
    has_lists=true
    rm -rf "$work"
    mkdir -p "$work" "$prefix"/{include,lib/pkgconfig,licences}
    (
        # The trap may run while the command's output still goes to the log.
        exec 3>&2
        trap 'tail -n 40 "$work/log" >&3' EXIT
        cd "$work" || exit
        fetch_source "$package" >log 2>&1
        cd ./*/ || exit
        "$@" >>../log 2>&1
        cp debian/copyright "$prefix/licences/$package.txt"
        trap - EXIT
    )
    rm -rf "$work"
}

# headers_of PACKAGE: an installed library that is all headers is the same for every system.
headers_of() {
    local file
    dpkg --listfiles "$1" | grep -E '^/usr/(include|share/cmake)/' | while read -r file; do
        if [[ -f $file || -L $file ]]; then
            (cd /usr && cp --archive --parents "${file#/usr/}" "$prefix")
        fi
    done
    cp "/usr/share/doc/$1/copyright" "$prefix/licences/$1.txt"
}

# with_cmake FOLDER OPTION...
with_cmake() {
    cmake -S "$1" -B ../build -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build ../build --target install
}

# by_hand NAME "HEADER..." "FLAG..." SOURCE...: for what has no build system, or a far slower one.
by_hand() {
    local name=$1 headers flags
    read -ra headers <<<"$2"
    read -ra flags <<<"$3"
    # A few at a time, because starting emcc takes longer than compiling a small file.
    printf '%s\n' "${@:4}" | xargs -P "$(nproc)" -n 4 \
        "${compiler[@]}" -c -O2 -DNDEBUG -I. -I"$prefix/include" "${flags[@]}"
    "$archiver" rcs "$prefix/lib/lib$name.a" ./*.o
    cp -r "${headers[@]}" "$prefix/include"
}

# describe MODULE "LIBRARY_FLAG..." [MODULE_IT_NEEDS...]: writes a file for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: 0\nCflags: -I"%s"\nLibs: -L"%s" %s\nRequires: %s\n' \
        "$1" "$1" "$prefix/include" "$prefix/lib" "$2" "${*:3}" >"$prefix/lib/pkgconfig/$1.pc"
}

# describe_headers PACKAGE TARGET FOLDER: writes a file for CMake.
describe_headers() {
    mkdir -p "$prefix/share/cmake/$1"
    printf 'add_library(%s INTERFACE IMPORTED)\ntarget_include_directories(%s INTERFACE "%s")\n' \
        "$2" "$2" "$prefix/$3" >"$prefix/share/cmake/$1/$1Config.cmake"
}

# build_freetype [DRIVER_TO_LEAVE_OUT...]
build_freetype() {
    local driver
    for driver; do
        sed -i "/, ${driver}_/d" include/freetype/config/ftmodule.h
    done
    # Its own copy of zlib would clash with the one that libarchive needs.
    sed -i '/^#define FT_CONFIG_OPTION_USE_ZLIB/d' include/freetype/config/ftoption.h
    with_cmake . -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_sdl_image() {
    by_hand SDL2_image SDL_image.h "-I$prefix/include/SDL2 -DLOAD_SVG -DLOAD_PNG -DUSE_STBIMAGE \
        -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=0" IMG*.c
    describe SDL2_image -lSDL2_image sdl2
}

build_sdl_ttf() {
    by_hand SDL2_ttf SDL_ttf.h "-I$prefix/include/SDL2 -I$prefix/include/freetype2" SDL_ttf.c
    describe SDL2_ttf -lSDL2_ttf sdl2 freetype2
}

build_imgui() {
    # Debian takes stb out of the source, and packages it apart.
    cp /usr/include/stb/stb_{rect_pack,textedit,truetype}.h "$prefix/include"
    cp misc/freetype/imgui_freetype.* .
    by_hand imgui "$(echo im*.h)" "-I$prefix/include/freetype2" \
        imgui.cpp imgui_{draw,tables,widgets,freetype}.cpp
    describe imgui -limgui freetype2
}

build_highway() {
    by_hand hwy hwy -DHWY_STATIC_DEFINE hwy/{aligned_allocator,per_target,targets}.cc
    describe libhwy -lhwy
}

build_utf8proc() {
    by_hand utf8proc utf8proc.h -DUTF8PROC_STATIC utf8proc.c
    # Or else its header asks for a DLL.
    sed -i '1i #define UTF8PROC_STATIC' "$prefix/include/utf8proc.h"
    describe libutf8proc -lutf8proc
}

build_fathom() {
    # It does not know that Emscripten has Linux's headers for the order of bytes.
    sed -i 's/^#if defined(__linux__)/& || defined(__EMSCRIPTEN__)/' src/stdendian.h
    by_hand fathom "src/tbprobe.h src/tbconfig.h" "-Isrc -DTB_NO_THREADS" src/tbprobe.c
}

build_zstd() {
    by_hand zstd "lib/zstd.h lib/zstd_errors.h" "-O1 -DZSTD_DISABLE_ASM" lib/{common,decompress}/*.c
}

# After SDL and FreeType, which each system builds in its own way.
build_common_libraries() {
    local package
    library libsdl2-image build_sdl_image
    library libsdl2-ttf build_sdl_ttf
    library imgui build_imgui
    library highway build_highway
    library fmtlib with_cmake . -DFMT_TEST=OFF -DFMT_DOC=OFF
    library uchardet with_cmake . -DBUILD_BINARY=OFF
    library utf8proc build_utf8proc
    library libcsv by_hand csv csv.h "" libcsv.c
    library fathom build_fathom
    library bzip2 by_hand bz2 bzlib.h -O1 {blocksort,huffman,crctable,randtable,compress,decompress,bzlib}.c
    library libzstd build_zstd
    for package in libexpected-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libtomlplusplus-dev; do
        headers_of "$package"
    done
    # Debian describes these two for one processor.
    describe_headers utf8cpp utf8cpp include/utf8cpp
    describe_headers tomlplusplus tomlplusplus::tomlplusplus include
}

# copy_licences FOLDER INSTALLED_PACKAGE...: those of the libraries, and of these packages.
copy_licences() {
    local folder=$1 name
    mkdir -p "$folder"
    cp "$prefix"/licences/* "$folder"
    for name in "${@:2}"; do
        cp "/usr/share/doc/$name/copyright" "$folder/$name.txt"
    done
    # Debian's notices refer to these by name.
    for name in Apache-2.0 LGPL-2.1 MPL-1.1; do
        cp "/usr/share/common-licenses/$name" "$folder/$name.txt"
    done
}

# The fonts that go with the program, as a list for CMake.
bundled_fonts() {
    dpkg --listfiles fonts-inter fonts-dejavu-core |
        grep -E '/(Inter-(Regular|SemiBold)\.otf|DejaVuSans\.ttf)$' | paste -sd ';'
}
