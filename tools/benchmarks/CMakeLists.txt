if(FERZ_GAME)
    add_executable(library_benchmark library.cpp)
    target_link_libraries(library_benchmark PRIVATE ferz_store)
endif()
