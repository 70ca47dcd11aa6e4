# The install is one folder that runs wherever it lies. tools/build_windows.sh packs it.
set(FERZ_FONTS "" CACHE STRING "The files of Inter Regular, Inter SemiBold and DejaVu Sans")

install(TARGETS ferz-engine DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION licences RENAME ferz.txt)
if(NOT FERZ_GAME)
    return()
endif()

include(Icons.cmake)
find_program(ICOTOOL icotool REQUIRED)
set(icon "${CMAKE_CURRENT_BINARY_DIR}/ferz.ico")
add_custom_command(OUTPUT "${icon}" COMMAND "${ICOTOOL}" --create --output "${icon}" ${icons}
                   DEPENDS ${icons} VERBATIM)
configure_file(windows/game.rc.in game.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/game.rc" PROPERTIES OBJECT_DEPENDS "${icon}")
add_library(game_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/game.rc")
target_link_libraries(ferz PRIVATE game_resources)

install(TARGETS ferz DESTINATION .)
install(FILES ${FERZ_FONTS} DESTINATION fonts)
# For the game and the tests in the build folder.
file(COPY ${FERZ_FONTS} DESTINATION "${PROJECT_BINARY_DIR}/fonts")
