ferz_add_folders(.)

ferz_program(ferz ferz_shell)
