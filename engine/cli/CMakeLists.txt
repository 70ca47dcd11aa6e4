ferz_library(cli USES insights puzzles repertoire text opponent LINKS nlohmann_json::nlohmann_json)
target_compile_definitions(ferz_cli PRIVATE FERZ_VERSION="${PROJECT_VERSION}")
ferz_program(ferz-engine ferz_cli)
if(EMSCRIPTEN)
    # Only the benchmarks run it. They put a game among its files, and wait for it to end.
    set_target_properties(ferz-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/engine")
    target_link_options(ferz-engine PRIVATE -sEXIT_RUNTIME -sEXPORTED_RUNTIME_METHODS=FS)
endif()
