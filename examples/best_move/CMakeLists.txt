cmake_minimum_required(VERSION 3.22)
project(BestMove LANGUAGES CXX)

find_package(Ferz REQUIRED)
add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE Ferz::engine)
