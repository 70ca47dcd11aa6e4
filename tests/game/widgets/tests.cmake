target_link_libraries(${suite} PRIVATE PkgConfig::sdl imgui::imgui)
