ferz_library(platform USES assets
    LINKS tl::expected PkgConfig::sdl PkgConfig::imgui PkgConfig::freetype PkgConfig::fontconfig)
