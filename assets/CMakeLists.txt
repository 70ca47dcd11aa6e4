# Every file in a subfolder is compiled into the programs, so none can go missing.
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(FILTER paths INCLUDE REGEX "/")
list(SORT paths)

set(definitions "")
set(entries "")
set(files "")
foreach(path IN LISTS paths)
    string(MAKE_C_IDENTIFIER "ferz_asset_${path}" symbol)
    string(APPEND definitions "FERZ_EMBED(${symbol}, \"${CMAKE_CURRENT_SOURCE_DIR}/${path}\")\n")
    string(APPEND entries "        {\"${path}\", {${symbol}, ${symbol}_size}},\n")
    list(APPEND files "${CMAKE_CURRENT_SOURCE_DIR}/${path}")
endforeach()
configure_file(embedded.cpp.in embedded.cpp @ONLY)

ferz_library(assets)
target_sources(ferz_assets PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp"
    PROPERTIES OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
