# The toolchain that builds for the browser. FERZ_WEB_LIBRARIES in the environment is the folder that
# holds the libraries, and EMSCRIPTEN that of the compiler; tools/web/libraries.sh fills both.
set(CMAKE_FIND_ROOT_PATH "$ENV{FERZ_WEB_LIBRARIES}")
include("$ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")
set(ENV{PKG_CONFIG_PATH} "$ENV{FERZ_WEB_LIBRARIES}/lib/pkgconfig")
set(PKG_CONFIG_ARGN --static)
# Linking a trial program would have Emscripten build a second C library, for debugging.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Everything that is linked together must agree on these.
set(CMAKE_C_FLAGS_INIT "$ENV{FERZ_WEB_FEATURES}")
set(CMAKE_CXX_FLAGS_INIT "$ENV{FERZ_WEB_FEATURES}")
