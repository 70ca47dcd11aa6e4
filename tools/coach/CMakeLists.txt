add_executable(measure_motifs measure_motifs.cpp)
target_link_libraries(measure_motifs PRIVATE ferz_text)

if(TARGET ferz_coach)
    add_executable(mine_puzzles mine_puzzles.cpp)
    target_link_libraries(mine_puzzles PRIVATE ferz_coach ferz_opponent)
    add_executable(check_course check_course.cpp oracle.cpp)
    target_link_libraries(check_course PRIVATE ferz_coach CLI11::CLI11)
endif()
