ferz_library(notation HOT USES rules system LINKS fmt::fmt)
target_link_libraries(ferz_notation PRIVATE PkgConfig::utf8proc
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Slow to compile, and it gains nothing from being one unit with the rest.
set_source_files_properties(json_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
