ferz_library(widgets USES board text platform)
target_link_libraries(ferz_widgets PRIVATE PkgConfig::sdl imgui::imgui)
target_compile_options(ferz_widgets PRIVATE ${FERZ_LIGHT_OPTIMISATION})
