target_compile_definitions(${suite} PRIVATE FERZ_NOTATION_SAMPLES="${CMAKE_CURRENT_LIST_DIR}/samples")
