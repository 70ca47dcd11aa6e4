ferz_library(platform USES assets system
    LINKS PkgConfig::sdl imgui::imgui PkgConfig::freetype PkgConfig::fontconfig)
# Painting is too slow to test with no optimisation.
target_compile_options(ferz_platform PRIVATE $<$<CONFIG:Debug>:-O1>)
