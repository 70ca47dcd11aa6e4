ferz_library(cli USES insights puzzles repertoire text opponent LINKS nlohmann_json::nlohmann_json)
target_compile_definitions(ferz_cli PRIVATE FERZ_VERSION="${PROJECT_VERSION}")
ferz_program(ferz-engine ferz_cli)
