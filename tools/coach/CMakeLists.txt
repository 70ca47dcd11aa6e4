add_executable(measure_motifs measure_motifs.cpp)
target_link_libraries(measure_motifs PRIVATE ferz_text)
add_executable(time_coach time_coach.cpp)
target_link_libraries(time_coach PRIVATE ferz_analysis)

if(TARGET ferz_coach)
    add_executable(check_course check_course.cpp oracle.cpp)
    target_link_libraries(check_course PRIVATE ferz_coach CLI11::CLI11)
endif()
