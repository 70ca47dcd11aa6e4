add_executable(measure_motifs measure_motifs.cpp)
target_link_libraries(measure_motifs PRIVATE ferz_text)

if(TARGET ferz_coach)
    add_executable(mine_puzzles mine_puzzles.cpp)
    target_link_libraries(mine_puzzles PRIVATE ferz_coach ferz_opponent)
endif()
