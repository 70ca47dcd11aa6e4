set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Compiling files in batches reads the library headers less often, which shortens the first start.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile source files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
# A whole folder in one batch takes a third less time again, but 2 GB, which a player may not have.
if(CMAKE_CROSSCOMPILING OR FERZ_SANITIZE)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The folders where speed matters ask for -O3 themselves; elsewhere it only slows the build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# For the large folders where speed hardly matters.
set(FERZ_LIGHT_OPTIMISATION $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)

# Designated initialisers leave out members on purpose, hence the last flag.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC 12 takes an empty std::optional for an uninitialised value.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-maybe-uninitialized>")
if(FERZ_WERROR)
    add_compile_options(-Werror)
endif()

# POPCNT dates from 2008. Anything newer is chosen at run time.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mpopcnt)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX SDL_MAIN_HANDLED)
    # GCC cannot align the stack for AVX on Windows, and a batch can have very many sections.
    add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")
    # No DLLs to carry along, and as much stack for each thread as on Linux.
    add_link_options(-static LINKER:--stack,8388608)
endif()

if(EMSCRIPTEN)
    # Every byte is downloaded. The library keeps std::jthread among its experiments.
    set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
    add_compile_options(-fexperimental-library)
    # `main` runs in a worker, where it may wait: for input, and until a move is stored.
    add_link_options(-sPROXY_TO_PTHREAD -sSTACK_SIZE=2MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB
                     -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -Wno-pthreads-mem-growth
                     -Wno-version-check
                     -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createFerz)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/program")
endif()

if(FERZ_SANITIZE)
    # Line numbers are all that a report needs, and they cost far less time than the rest.
    set(CMAKE_CXX_FLAGS_DEBUG -g1)
    add_compile_options(-fsanitize=${FERZ_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FERZ_SANITIZE})
    if(FERZ_SANITIZE MATCHES fuzzer)
        # Tracing comparisons would take half of the time, mostly in the sanitizers' own checks.
        add_compile_options(-O2 -fno-sanitize-coverage=trace-cmp)
    endif()
endif()
