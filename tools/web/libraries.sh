# shellcheck shell=bash
# The compiler for the browser, and Ferz's libraries for it. The scripts that source this file have
# set $root to the checkout.
: "${root:?}"
emscripten_version=4.0.9
# The Binaryen that comes with that Emscripten is too old for it, and fails at -O2.
binaryen_version=121

system="the browser"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ferz/web
export FERZ_WEB_LIBRARIES=$cache/libraries
export FERZ_WEB_FEATURES="-pthread -fwasm-exceptions -msimd128"
export EMSCRIPTEN=$cache/emscripten/lib/emscripten-$emscripten_version
export EM_BINARYEN_ROOT=$cache/binaryen
export EMSDK_PYTHON=$cache/emscripten/bin/python3
export EMCC_SKIP_SANITY_CHECK=1
prefix=$FERZ_WEB_LIBRARIES
toolchain=$root/cmake/Browser.cmake
read -ra compiler <<<"$FERZ_WEB_FEATURES"
compiler=("$EMSCRIPTEN/emcc" "${compiler[@]}")
archiver=$EMSCRIPTEN/emar
# shellcheck source=tools/libraries.sh
source "$root/tools/libraries.sh"

# from_conda_forge PACKAGE VERSION
from_conda_forge() {
    if compgen -G "$cache/$1/conda-meta/$1-$2-*" >/dev/null; then
        return
    fi
    if ! command -v micromamba >/dev/null; then
        echo "Debian's $1 is too old, so Ferz installs $1 $2 from conda-forge with micromamba," >&2
        echo "which is missing. Install micromamba, and run this again." >&2
        return 1
    fi
    echo "Installing $1 $2" >&2
    micromamba create --yes --quiet --prefix "$cache/$1" -c conda-forge "$1=$2" >&2
}

install_compiler() {
    from_conda_forge emscripten "$emscripten_version"
    from_conda_forge binaryen "$binaryen_version"
}

# Surfaces and the names of keys. The page has the window, the events and the sound.
build_sdl() {
    cp -r include SDL2
    by_hand SDL2 SDL2 "-ISDL2 -DSDL_HAVE_YUV=0 -DSDL_HAVE_RLE=0" \
        src/SDL_{error,log,hints,list,utils}.c src/{stdlib,cpuinfo,atomic,thread,thread/pthread}/*.c \
        src/file/SDL_rwops.c src/events/SDL_keyboard.c \
        src/video/SDL_{blit*,fillrect,pixels,rect,stretch,surface}.c
    describe sdl2 -lSDL2
    sed -i "/^Cflags:/s|\$| -I\"$prefix/include/SDL2\"|" "$prefix/lib/pkgconfig/sdl2.pc"
}

build_zlib() {
    by_hand z "zlib.h zconf.h" -DZ_HAVE_UNISTD_H \
        {adler32,crc32,compress,uncompr,deflate,inflate,inffast,inftrees,trees,zutil}.c
    describe zlib -lz
}

# Only what unpacks a text. Its own build system fails with this toolchain.
build_xz() {
    local has=({STDBOOL,STDINT,INTTYPES}_H DECODERS DECODER_LZMA{1,2} CHECK_{CRC32,CRC64,SHA256})
    local folders=(common liblzma/{api,common,check,lz,lzma,rangecoder,simple,delta})
    by_hand lzma "src/liblzma/api/lzma.h src/liblzma/api/lzma" \
        "-Os ${has[*]/#/-DHAVE_} ${folders[*]/#/-Isrc/}" \
        src/liblzma/common/{common,block_util,filter_common,index,index_hash,stream_flags_common,vli_size}.c \
        src/liblzma/common/{alone,block,block_header,filter,filter_flags,stream,stream_flags,vli}_decoder.c \
        src/liblzma/check/{check,crc{32,64}_{fast,table},sha256}.c \
        src/liblzma/{lz/lz,lzma/lzma,lzma/lzma2}_decoder.c
}

# Its own build system would link a program for each of 300 questions, whose answers are these.
build_libarchive() {
    local has=({CTYPE,ERRNO,FCNTL,INTTYPES,LANGINFO,LIMITS,LOCALE,STDARG,STDINT,STDLIB,STRING}_H
        {SYS_STAT,SYS_TIME,SYS_TYPES,TIME,UNISTD,WCHAR,PTHREAD,ICONV,ZLIB,BZLIB,LZMA,ZSTD}_H
        LIB{Z,BZ2,LZMA,ZSTD} DECL_{SIZE,SSIZE,INT32,UINT32,INT64,UINT64,INTMAX,UINTMAX}_{MAX,MIN}
        {INTMAX,UINTMAX,WCHAR}_T EILSEQ ICONV NL_LANGINFO MBRTOWC WCRTOMB WCSCPY WCSLEN WMEMCMP
        WMEMCPY WMEMMOVE MEMMOVE STRDUP LOCALTIME_R FCNTL)
    printf '#define HAVE_%s 1\n' "${has[@]}" >config.h
    by_hand archive "libarchive/archive.h libarchive/archive_entry.h" \
        "-Os -DHAVE_CONFIG_H -D__LIBARCHIVE_CONFIG_H_INCLUDED -DICONV_CONST= -Ilibarchive" \
        libarchive/archive_{acl,check_magic,cryptor,hmac,ppmd8,random,rb,string,string_sprintf,util,virtual}.c \
        libarchive/archive_entry{,_sparse,_xattr}.c \
        libarchive/archive_read{,_add_passphrase,_open_memory}.c \
        libarchive/archive_read_support_{filter_{gzip,bzip2,xz,zstd},format_{zip,tar,raw,empty}}.c \
        libarchive/archive_write{,_set_format,_set_format_zip,_set_passphrase}.c
    describe libarchive "-larchive -lzstd -llzma -lbz2 -lz"
}

build_libraries() {
    library libsdl2 build_sdl
    # The fonts are Ferz's own, so two kinds of font and one renderer are enough.
    library freetype build_freetype t1 t1cid pfr t42 winfnt pcf bdf ft_raster1 ft_sdf ft_bitmap_sdf ft_svg
    build_common_libraries
    library zlib build_zlib
    library xz-utils build_xz
    library libarchive build_libarchive
}
