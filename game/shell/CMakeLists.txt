ferz_library(shell USES ui platform LINKS PkgConfig::sdl imgui::imgui)
target_link_libraries(ferz_shell PRIVATE CLI11::CLI11)
target_compile_definitions(ferz_shell PRIVATE FERZ_VERSION="${PROJECT_VERSION}")
target_compile_options(ferz_shell PRIVATE ${FERZ_LIGHT_OPTIMISATION})
