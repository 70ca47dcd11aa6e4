ferz_add_folders(.)

# The browser has a `main` of its own.
if(NOT EMSCRIPTEN)
    ferz_program(ferz ferz_shell)
    # With no console window, on Windows.
    set_target_properties(ferz PROPERTIES WIN32_EXECUTABLE ON)
endif()
