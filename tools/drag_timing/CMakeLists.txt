if(TARGET ferz_ui)
    add_executable(drag_timing main.cpp)
    target_link_libraries(drag_timing PRIVATE ferz_ui)
endif()
