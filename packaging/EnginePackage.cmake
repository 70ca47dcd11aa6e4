# The engine's libraries, for find_package(Ferz).
include(CMakePackageConfigHelpers)
set(headers "${CMAKE_INSTALL_INCLUDEDIR}/ferz")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Ferz")

add_library(ferz_engine INTERFACE)
set_target_properties(ferz_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS ferz_engine EXPORT FerzTargets)
foreach(name IN ITEMS system assets rules notation eval search external opponent analysis text)
    target_link_libraries(ferz_engine INTERFACE ferz_${name})
    set_target_properties(ferz_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ferz_${name} EXPORT FerzTargets
            ARCHIVE COMPONENT development INCLUDES DESTINATION "${headers}")
    get_target_property(folder ferz_${name} SOURCE_DIR)
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*.hpp")
    install(FILES ${files} DESTINATION "${headers}/${name}" COMPONENT development)
endforeach()

install(EXPORT FerzTargets NAMESPACE Ferz:: DESTINATION "${package}" COMPONENT development)
write_basic_package_version_file(FerzConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES FerzConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/FerzConfigVersion.cmake"
        DESTINATION "${package}" COMPONENT development)
