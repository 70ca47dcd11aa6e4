# GNU gettext reads, merges and checks the .po files while Ferz is built.
file(GLOB language_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*/header.po")
set(FERZ_LANGUAGES "")
foreach(header IN LISTS language_headers)
    cmake_path(GET header PARENT_PATH folder)
    cmake_path(GET folder FILENAME code)
    list(APPEND FERZ_LANGUAGES ${code})
endforeach()

# Compiles all .po files of a language into the .mo file `output`.
function(ferz_compile_catalogue code output)
    set(folder "${PROJECT_SOURCE_DIR}/assets/languages/${code}")
    file(GLOB parts CONFIGURE_DEPENDS "${folder}/*.po")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${MSGCAT}" --use-first --output-file "${output}.po" "${folder}/header.po" ${parts}
        COMMAND "${MSGFMT}" --no-hash --output-file "${output}" "${output}.po"
        DEPENDS ${parts} VERBATIM)
endfunction()

# Sets `variable` to the rule in a language's Plural-Forms, which is an expression of C in `n`.
function(ferz_plural_rule code variable)
    set(header "${PROJECT_SOURCE_DIR}/assets/languages/${code}/header.po")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
    execute_process(COMMAND "${MSGCAT}" --no-wrap --force-po "${header}"
                    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    if(NOT text MATCHES "[; ]plural=([^;]+);")
        message(FATAL_ERROR "${header} gives no rule in Plural-Forms")
    endif()
    set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
