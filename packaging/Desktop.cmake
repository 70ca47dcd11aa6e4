# What makes the game appear in menus, software centres and "Open with".
set(id org.ferz.Ferz)
set(share "${CMAKE_INSTALL_DATADIR}")
configure_file(${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)
install(FILES ${id}.desktop DESTINATION "${share}/applications")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES pgn-type.xml DESTINATION "${share}/mime/packages" RENAME ${id}.xml)

install(FILES "${PROJECT_SOURCE_DIR}/assets/icons/ferz.svg"
        DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
add_executable(draw_icon draw_icon.cpp)
target_link_libraries(draw_icon PRIVATE ferz_platform PkgConfig::sdl)
set(icons "")
foreach(size IN ITEMS 32 48 64 128 256)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png")
    add_custom_command(OUTPUT "${icon}" COMMAND draw_icon ${size} "${icon}" DEPENDS draw_icon VERBATIM)
    install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME ${id}.png)
    list(APPEND icons "${icon}")
endforeach()
# Whoever has built only the two programs can install too.
add_custom_target(icons DEPENDS ${icons})
add_dependencies(ferz icons)
