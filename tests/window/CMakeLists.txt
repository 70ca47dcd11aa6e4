if(TARGET ferz)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME window
        COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_window.py")
    set_tests_properties(window PROPERTIES ENVIRONMENT "FERZ=$<TARGET_FILE:ferz>" TIMEOUT 600)
endif()
