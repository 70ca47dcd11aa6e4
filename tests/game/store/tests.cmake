target_compile_definitions(${suite} PRIVATE FERZ_SAMPLES="${CMAKE_CURRENT_LIST_DIR}/samples")

find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
if(XVFB AND XDOTOOL)
    add_test(NAME kill_and_resume
        COMMAND python3 "${PROJECT_SOURCE_DIR}/tools/checks/kill_and_resume.py"
                "${PROJECT_BINARY_DIR}" --kills 8)
    set_tests_properties(kill_and_resume PROPERTIES TIMEOUT 600)
endif()
