ferz_library(text USES notation analysis opponent assets LINKS fmt::fmt)

set(rules "")
foreach(code IN LISTS FERZ_LANGUAGES)
    ferz_plural_rule(${code} rule)
    string(APPEND rules "    if (code == \"${code}\") {\n        return ${rule};\n    }\n")
endforeach()
configure_file(plural_rules.cpp.in plural_rules.cpp @ONLY)
target_sources(ferz_text PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/plural_rules.cpp")
