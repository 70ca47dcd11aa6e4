# What `cmake --install` and `cpack` put where. The assets are inside the programs, so an install
# may be moved. Components: "programs", which the Debian package holds, and "development".
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(release_date 2026-12-29)
set(maintainer "The Ferz project <maintainers@ferz.example>")

if(WIN32)
    include(windows/Windows.cmake)
    return()
elseif(EMSCRIPTEN)
    # Nothing is installed: tools/build_web.sh packs the page.
    return()
endif()

# ferz_compressed(<template> <name>): fills in the template as <name>.gz in the build folder.
function(ferz_compressed template name)
    set(plain "${CMAKE_CURRENT_BINARY_DIR}/${name}")
    configure_file(${template} "${plain}" @ONLY)
    execute_process(COMMAND gzip -9 --no-name --keep --force "${plain}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(ferz_install_program name)
    install(TARGETS ${name})
    ferz_compressed(${name}.6.in ${name}.6)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endfunction()

ferz_install_program(ferz-engine)
include(EnginePackage.cmake)
if(FERZ_GAME)
    ferz_install_program(ferz)
    include(Desktop.cmake)
    include(Debian.cmake)
endif()
