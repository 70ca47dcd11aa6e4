ferz_library(coach USES board play store analysis puzzles text assets
             LINKS nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
