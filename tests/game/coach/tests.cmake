target_compile_definitions(${suite}
    PRIVATE FERZ_STORE_SAMPLES="${CMAKE_CURRENT_LIST_DIR}/../store/samples")
target_link_libraries(${suite} PRIVATE ferz_store)
