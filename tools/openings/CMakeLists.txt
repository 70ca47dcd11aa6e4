add_executable(compare_openings compare_openings.cpp)
target_link_libraries(compare_openings PRIVATE ferz_analysis fmt::fmt)

add_executable(check_book check_book.cpp)
target_link_libraries(check_book PRIVATE ferz_analysis fmt::fmt)
