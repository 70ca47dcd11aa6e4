if(WIN32)
    # The others work X11 or make Debian's package. windows/test_under_wine.py has their part.
    add_subdirectory(support)
else()
    ferz_add_folders(.)
endif()

option(FERZ_LONG_TESTS "Under a sanitizer, also run the tests that take minutes there" OFF)
set(patience 600)
if(FERZ_SANITIZE)
    set(patience 1500)
endif()
if(FERZ_SANITIZE AND NOT FERZ_LONG_TESTS)
    set(left_out "~[long]")
endif()

# Each folder here becomes <folder>_tests, linked to the library that it mirrors.
# A tests.cmake in the folder may add to the target `${suite}`.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true engine/* game/* tools/*)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "${FERZ_OTHER_SYSTEM}")
    if(NOT TARGET ferz_${name} OR NOT sources)
        continue()
    endif()
    set(suite ${name}_tests)
    add_executable(${suite} ${sources})
    ferz_add_manifest(${suite})
    target_link_libraries(${suite} PRIVATE ferz_${name} ferz_support)
    target_compile_options(${suite} PRIVATE $<$<CONFIG:Release>:-O0>)
    add_test(NAME ${name} COMMAND ${suite} "~[.]~[public-data]${left_out}")
    set_tests_properties(${name} PROPERTIES TIMEOUT ${patience} FAIL_REGULAR_EXPRESSION "Skipped: ")
    include("${folder}/tests.cmake" OPTIONAL)
endforeach()

# Apart from their suites, so that CTest can list them as skipped.
foreach(name IN ITEMS endings notation rules search)
    add_test(NAME ${name}_on_public_data COMMAND ${name}_tests "[public-data]")
    set_tests_properties(${name}_on_public_data PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
endforeach()

add_test(NAME translations COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tools/checks/translations.py")
add_test(NAME translation_checks
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/languages/test_checks.py")
