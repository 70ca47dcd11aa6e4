add_executable(ferz-puzzles ending_miner.cpp main.cpp miner.cpp prover.cpp retouching.cpp stock.cpp theme_signs.cpp)
target_link_libraries(ferz-puzzles PRIVATE ferz_puzzles)
