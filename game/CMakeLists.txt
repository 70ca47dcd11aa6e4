ferz_add_folders(.)

ferz_program(ferz ferz_shell)
# With no console window, on Windows.
set_target_properties(ferz PROPERTIES WIN32_EXECUTABLE ON)
