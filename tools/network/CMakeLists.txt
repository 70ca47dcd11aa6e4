ferz_library(network HOT USES search games LINKS fmt::fmt)

# The trainer never ships, so it may use all that the machine that builds it has.
set_source_files_properties(trainer.cpp PROPERTIES
    COMPILE_OPTIONS "-march=native;-ffast-math" SKIP_UNITY_BUILD_INCLUSION ON)

ferz_program(ferz-network ferz_network)
