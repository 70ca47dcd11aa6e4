pkg_check_modules(freetype REQUIRED IMPORTED_TARGET GLOBAL freetype2)
ferz_library(platform USES assets
    LINKS tl::expected PkgConfig::sdl PkgConfig::imgui PkgConfig::freetype PkgConfig::fontconfig)
