target_compile_definitions(${suite} PRIVATE
    FERZ_SAMPLES="${CMAKE_CURRENT_LIST_DIR}/../store/samples")
