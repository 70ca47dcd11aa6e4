ferz_add_folders(.)

ferz_program(ferz ferz_ui)
target_sources(ferz PRIVATE command_line.cpp)
