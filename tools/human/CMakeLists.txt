add_executable(train-human train.cpp trainer.cpp examples.cpp rated_games.cpp)
target_link_libraries(train-human PRIVATE ferz_opponent ferz_notation fmt::fmt)
# The trainer runs only on the machine that builds it.
# GCC's unroll-and-jam turns its sums of rows into gathers, which are several times slower.
target_compile_options(train-human PRIVATE
    -O3 -march=native -ffast-math $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
target_link_options(train-human PRIVATE -ffast-math)

add_executable(measure-levels levels.cpp matches.cpp timings.cpp)
target_link_libraries(measure-levels PRIVATE ferz_opponent ferz_notation fmt::fmt)
