cmake_minimum_required(VERSION 3.22)
project(GameMoves LANGUAGES CXX)

find_package(Ferz REQUIRED)
add_executable(game_moves game_moves.cpp)
target_link_libraries(game_moves PRIVATE Ferz::engine)
