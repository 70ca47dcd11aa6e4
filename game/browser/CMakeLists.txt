if(NOT EMSCRIPTEN)
    return()
endif()
ferz_library(browser USES shell)
ferz_program(ferz ferz_browser)

foreach(font IN LISTS FERZ_FONTS)
    cmake_path(GET font FILENAME name)
    target_link_options(ferz PRIVATE "--embed-file=${font}@/fonts/${name}")
endforeach()
# Starting a thread's worker takes long, so the first few are started with the program.
target_link_options(ferz PRIVATE -sENVIRONMENT=web,worker -sPTHREAD_POOL_SIZE=3)
