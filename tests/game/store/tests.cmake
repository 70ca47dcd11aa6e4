target_compile_definitions(${suite} PRIVATE FERZ_SAMPLES="${CMAKE_CURRENT_LIST_DIR}/samples")

find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
if(XVFB AND XDOTOOL)
    add_test(NAME kill_and_resume
        COMMAND python3 "${PROJECT_SOURCE_DIR}/tools/checks/kill_and_resume.py"
                "${PROJECT_BINARY_DIR}" --kills 8)
    add_test(NAME window_files COMMAND python3 -B "${PROJECT_SOURCE_DIR}/tests/window/test_files.py")
    set_tests_properties(kill_and_resume window_files PROPERTIES
        ENVIRONMENT "FERZ=${PROJECT_BINARY_DIR}/ferz" TIMEOUT 600)
endif()
