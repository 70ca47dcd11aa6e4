ferz_library(support USES endings notation system LINKS Catch2::Catch2)
target_compile_options(ferz_support PRIVATE $<$<CONFIG:Release>:-O0>)
target_compile_definitions(ferz_support PUBLIC
    FERZ_CATCH_VERSION=${Catch2_VERSION_MAJOR}
    CATCH_CONFIG_FAST_COMPILE)
set_source_files_properties(catch_main.cpp windows/encoded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(catch_main.cpp PROPERTIES
    COMPILE_DEFINITIONS FERZ_TEST_CACHE="${PROJECT_BINARY_DIR}/cache/ferz")
