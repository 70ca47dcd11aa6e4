add_executable(ferz-puzzles main.cpp miner.cpp prover.cpp stock.cpp theme_signs.cpp)
target_link_libraries(ferz-puzzles PRIVATE ferz_puzzles)
