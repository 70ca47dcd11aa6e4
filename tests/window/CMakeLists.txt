# These drive the real game, each under an X server of its own.
if(TARGET ferz)
    add_test(NAME window COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/test_window.py")
    add_test(NAME window_files COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/test_files.py")
    add_test(NAME kill_and_resume
        COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tools/checks/kill_and_resume.py"
                "${PROJECT_BINARY_DIR}" --kills 8)
    set_tests_properties(window window_files kill_and_resume PROPERTIES
        ENVIRONMENT "FERZ=$<TARGET_FILE:ferz>;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache" TIMEOUT 600)
endif()
