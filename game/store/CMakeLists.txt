ferz_library(store USES coach
             LINKS nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
