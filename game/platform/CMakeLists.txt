ferz_library(platform USES assets system notation)
# Private, so that a page, which links this through the widgets, cannot include SDL or ImGui.
target_link_libraries(ferz_platform PRIVATE
    PkgConfig::sdl imgui::imgui PkgConfig::freetype PkgConfig::fontconfig PkgConfig::x11)
# Xlib takes names such as Window and Font for itself.
set_source_files_properties(desktop_dpi.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Painting is too slow to test with no optimisation.
target_compile_options(ferz_platform PRIVATE $<$<CONFIG:Debug>:-O1>)
