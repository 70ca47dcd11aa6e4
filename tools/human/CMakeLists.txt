add_executable(human-examples examples.cpp)
target_link_libraries(human-examples PRIVATE ferz_opponent ferz_games fmt::fmt)

add_executable(measure-levels levels.cpp finishing.cpp likeness.cpp matches.cpp timings.cpp
    traits.cpp trials.cpp)
target_link_libraries(measure-levels PRIVATE ferz_opponent ferz_games fmt::fmt)
