# The engine's libraries, for find_package(Ferz).
include(CMakePackageConfigHelpers)
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/ferz")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Ferz")

add_library(ferz_engine INTERFACE)
set_target_properties(ferz_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS ferz_engine EXPORT FerzTargets)
foreach(name IN ITEMS system assets rules notation eval endings search external opponent analysis text)
    target_link_libraries(ferz_engine INTERFACE ferz_${name})
    set_target_properties(ferz_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ferz_${name} EXPORT FerzTargets
            ARCHIVE COMPONENT development INCLUDES DESTINATION "${headers}")
endforeach()

# The headers that docs/library.md names, and those that they include.
set(waiting notation/fen.hpp notation/pgn_reader.hpp notation/pgn_writer.hpp notation/san.hpp
            rules/move_generation.hpp search/searcher.hpp text/pgn_text.hpp text/setup_text.hpp)
set(installed "")
while(waiting)
    list(POP_FRONT waiting header)
    if(header IN_LIST installed)
        continue()
    endif()
    list(APPEND installed ${header})
    set(file "${PROJECT_SOURCE_DIR}/engine/${header}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    cmake_path(GET header PARENT_PATH folder)
    install(FILES "${file}" DESTINATION "${headers}/${folder}" COMPONENT development)
    file(STRINGS "${file}" includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
    list(APPEND waiting ${includes})
endwhile()

install(EXPORT FerzTargets NAMESPACE Ferz:: DESTINATION "${package}" COMPONENT development)
write_basic_package_version_file(FerzConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES FerzConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/FerzConfigVersion.cmake"
        DESTINATION "${package}" COMPONENT development)
