# shellcheck shell=bash
# Ferz's libraries for Windows. The scripts that source this file have set $root to the checkout.
: "${root:?}"
system=Windows
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ferz/windows
export FERZ_WINDOWS_LIBRARIES=$cache/libraries
prefix=$FERZ_WINDOWS_LIBRARIES
toolchain=$root/cmake/MinGW.cmake
compiler=(x86_64-w64-mingw32-gcc-posix)
archiver=x86_64-w64-mingw32-ar
# shellcheck source=tools/libraries.sh
source "$root/tools/libraries.sh"

# win-iconv, which GLib carries as one file with its declarations at the top.
build_iconv() {
    {
        printf '#include <stddef.h>\nextern "C" {\n'
        sed -n '/^typedef void\* iconv_t/,/^size_t iconv(/p' glib/win_iconv.c
        echo '}'
    } >iconv.h
    by_hand iconv iconv.h "" glib/win_iconv.c
    describe iconv -liconv
    # Nothing else of GLib is built, so its other notices do not apply.
    sed '/\*\//q' glib/win_iconv.c >debian/copyright
}

build_libarchive() {
    local unused=(CPIO CAT TAR TEST ACL XATTR ICONV OPENSSL NETTLE CNG LIBB2 LZ4 LIBXML2 EXPAT PCREPOSIX WERROR)
    unused=("${unused[@]/%/=OFF}")
    # Only the static library, and only the part that reads.
    cmake -S . -B ../build -G Ninja --toolchain "$toolchain" \
        -DCMAKE_TRY_COMPILE_CONFIGURATION=Debug -DCMAKE_C_FLAGS="-DLZMA_API_STATIC" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG" -DHAVE_LIBZSTD=1 \
        -DHAVE_LIBZSTD_COMPRESSOR=0 -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a \
        "${unused[@]/#/-DENABLE_}"
    cmake --build ../build --target archive_static
    cp ../build/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
    cp libarchive/archive{,_entry}.h "$prefix/include"
    describe libarchive "-larchive -lzstd -llzma -lbz2 -l:libz.a"
}

build_libraries() {
    local unused=(RENDER JOYSTICK HAPTIC HIDAPI SENSOR POWER DIRECTX XINPUT OPENGL OPENGLES VULKAN SHARED TEST)
    unused=("${unused[@]/%/=OFF}")
    library libsdl2 with_cmake . "${unused[@]/#/-DSDL_}" -DSDL2_DISABLE_SDL2MAIN=ON
    library freetype build_freetype
    build_common_libraries
    library xz-utils with_cmake .
    library libarchive build_libarchive
    # After libarchive, which would find its header.
    library glib2.0 build_iconv
    describe zlib -l:libz.a
}
