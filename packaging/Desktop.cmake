# What makes the game appear in menus, software centres and "Open with".
set(id org.ferz.Ferz)
set(share "${CMAKE_INSTALL_DATADIR}")
configure_file(${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${id}.desktop DESTINATION "${share}/applications")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES pgn-type.xml DESTINATION "${share}/mime/packages" RENAME ${id}.xml)

install(FILES "${PROJECT_SOURCE_DIR}/assets/icons/ferz.svg"
        DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
include(Icons.cmake)
foreach(size icon IN ZIP_LISTS icon_sizes icons)
    install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME ${id}.png)
endforeach()
# Whoever has built only the two programs can install too.
add_custom_target(icons DEPENDS ${icons})
add_dependencies(ferz icons)
