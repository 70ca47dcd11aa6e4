# GNU gettext reads, merges and checks the .po files while Ferz is built.
file(GLOB language_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/languages/*/header.po")
if(FERZ_TESTS)
    list(APPEND language_headers "${PROJECT_SOURCE_DIR}/tests/languages/qaa/header.po")
endif()
set(FERZ_LANGUAGES "")
foreach(header IN LISTS language_headers)
    cmake_path(GET header PARENT_PATH folder)
    cmake_path(GET folder FILENAME code)
    list(APPEND FERZ_LANGUAGES ${code})
    set(FERZ_LANGUAGE_FOLDER_${code} "${folder}")
endforeach()

# Compiles all .po files of a language into the .mo file `output`.
function(ferz_compile_catalogue code output)
    set(folder "${FERZ_LANGUAGE_FOLDER_${code}}")
    file(GLOB parts CONFIGURE_DEPENDS "${folder}/*.po")
    if(code STREQUAL "qaa")
        set(script "${PROJECT_SOURCE_DIR}/tests/languages/make_texts.py")
        file(GLOB models "${FERZ_LANGUAGE_FOLDER_ru}/*.po")
        add_custom_command(OUTPUT "${output}.half.po"
            COMMAND python3 -B "${script}" "${output}.half.po"
            DEPENDS "${script}" ${models} VERBATIM)
        list(APPEND parts "${output}.half.po")
    endif()
    add_custom_command(OUTPUT "${output}"
        COMMAND "${MSGCAT}" --use-first --force-po --output-file "${output}.po"
                "${folder}/header.po" ${parts}
        COMMAND "${MSGFMT}" --no-hash --output-file "${output}" "${output}.po"
        DEPENDS ${parts} VERBATIM)
endfunction()

# Sets `variable` to the rule in a language's Plural-Forms, which is an expression of C in `n`.
function(ferz_plural_rule code variable)
    set(header "${FERZ_LANGUAGE_FOLDER_${code}}/header.po")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
    execute_process(COMMAND "${MSGCAT}" --no-wrap --force-po "${header}"
                    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    if(NOT text MATCHES "[; ]plural=([^;]+);")
        message(FATAL_ERROR "${header} gives no rule in Plural-Forms")
    endif()
    set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
