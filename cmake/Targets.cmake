# A source in a folder called "linux", "windows" or "browser" is built for that system alone, and
# one in "native" for the first two.
if(EMSCRIPTEN)
    set(FERZ_OTHER_SYSTEM "/(linux|windows|native)/[^/]*$")
elseif(WIN32)
    set(FERZ_OTHER_SYSTEM "/(linux|browser)/[^/]*$")
else()
    set(FERZ_OTHER_SYSTEM "/(windows|browser)/[^/]*$")
endif()

# Adds each subfolder of `parent` that has a CMakeLists.txt.
function(ferz_add_folders parent)
    cmake_path(ABSOLUTE_PATH parent NORMALIZE)
    file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()

# Lets the users of `target` include this folder's headers as "<name>/...". The include path holds
# a link to this folder alone, so including from a folder that is not linked fails to compile.
function(ferz_expose_headers target name)
    set(root "${PROJECT_BINARY_DIR}/include/${name}")
    if(CMAKE_HOST_WIN32)
        # There, only an administrator may make a link.
        cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
    else()
        file(MAKE_DIRECTORY "${root}")
        file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${name}" SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

# ferz_library(<name> [HOT] [USES <folder>...] [LINKS <target>...])
# Makes the library ferz_<name> from every source under this folder but main.cpp.
# USES names other folders, LINKS outside libraries, and HOT asks for the most optimisation.
function(ferz_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|${FERZ_OTHER_SYSTEM}")
    list(TRANSFORM arg_USES PREPEND ferz_)
    add_library(ferz_${name} STATIC ${sources})
    ferz_expose_headers(ferz_${name} ${name})
    target_link_libraries(ferz_${name} PUBLIC ${arg_USES} ${arg_LINKS})
    target_compile_features(ferz_${name} PUBLIC cxx_std_20)
    if(arg_HOT)
        target_compile_options(ferz_${name} PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
        # One unit, so that functions can be inlined across files.
        set_target_properties(ferz_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
endfunction()

# On Windows, the manifest makes UTF-8 the encoding of a program's arguments and paths.
function(ferz_add_manifest target)
    if(WIN32)
        target_sources(${target} PRIVATE "${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc")
    endif()
endfunction()

# ferz_program(<name> <target>...)
# Makes a program from this folder's main.cpp, which may use CLI11 and FERZ_VERSION.
function(ferz_program name)
    add_executable(${name} main.cpp)
    ferz_add_manifest(${name})
    target_link_libraries(${name} PRIVATE ${ARGN} CLI11::CLI11)
    target_compile_definitions(${name} PRIVATE FERZ_VERSION="${PROJECT_VERSION}")
    # Optimising CLI11 takes long. Not -O0: the linker would keep this file's slow copies of the
    # standard library's inline functions for the whole program.
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()
