ferz_library(platform USES assets system notation)
# Private, so that a page, which links this through the widgets, cannot include SDL or ImGui.
target_link_libraries(ferz_platform PRIVATE PkgConfig::sdl imgui::imgui PkgConfig::freetype)
if(WIN32)
    target_link_libraries(ferz_platform PRIVATE comctl32 comdlg32 ole32)
elseif(EMSCRIPTEN)
    # A phone has many pixels to paint.
    target_compile_options(ferz_platform PRIVATE $<$<CONFIG:Release>:-O2>)
else()
    target_link_libraries(ferz_platform PRIVATE PkgConfig::x11 PkgConfig::fontconfig
                          PkgConfig::speechd)
endif()
# The systems' headers take names such as Window and Font for themselves.
file(GLOB for_one_system linux/*.cpp windows/*.cpp)
set_source_files_properties(${for_one_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Painting is too slow to test with no optimisation.
target_compile_options(ferz_platform PRIVATE $<$<CONFIG:Debug>:-O1>)
