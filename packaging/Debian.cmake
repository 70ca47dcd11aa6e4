# `cpack -G DEB` in the build folder.
set(documents "${CMAKE_INSTALL_DATADIR}/doc/ferz")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
configure_file(copyright.in copyright @ONLY)
ferz_compressed(changelog.in changelog)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz"
              "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/README.ru.md"
        DESTINATION "${documents}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${documents}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ferz)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "chess game that explains the rules and your mistakes")
set(CPACK_PACKAGE_DESCRIPTION
"Ferz is an offline chess game for people who are no experts. It says why a move
is not allowed, plays like a person of the chosen strength, and teaches from
your own games. It speaks English, Russian, German and Spanish.

The package also holds ferz-engine, the same engine for any UCI program.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};programs;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would need the programs in /usr/games, which not every PATH has.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# fontconfig keeps the cache of fonts, without which the first start is slow.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fontconfig, fonts-inter, fonts-dejavu-core")
# SDL draws its message box with the fonts of X itself, on which a package may not depend.
# Under GNOME, a Wayland window gets its title bar from the plugin.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xfonts-base, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher, stockfish | gnuchess")
include(CPack)
