add_executable(ferz-norms main.cpp planting.cpp)
target_link_libraries(ferz-norms PRIVATE ferz_insights)
