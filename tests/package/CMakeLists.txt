# The test builds the examples against an install. Here they are only for the compiler and the linter.
foreach(name IN ITEMS best_move game_moves)
    add_library(example_${name} OBJECT "${PROJECT_SOURCE_DIR}/examples/${name}/${name}.cpp")
    target_link_libraries(example_${name} PRIVATE ferz_engine)
endforeach()

if(FERZ_SANITIZE OR NOT FERZ_GAME)
    return()
endif()
add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh" "${PROJECT_BINARY_DIR}")
if(EXISTS /etc/debian_version)
    add_test(NAME debian COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_debian.sh" "${PROJECT_BINARY_DIR}")
    # Both write the build folder's list of installed files.
    set_tests_properties(install debian PROPERTIES RESOURCE_LOCK install_manifest)
endif()
