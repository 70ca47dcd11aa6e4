add_executable(train-human train.cpp trainer.cpp examples.cpp)
target_link_libraries(train-human PRIVATE ferz_opponent ferz_games fmt::fmt)
# The trainer runs only on the machine that builds it.
# At -O3, GCC turns its sums of rows into gathers, which are slower.
target_compile_options(train-human PRIVATE -ftree-vectorize -funroll-loops -march=native -ffast-math)
target_link_options(train-human PRIVATE -ffast-math)

add_executable(measure-levels levels.cpp matches.cpp timings.cpp)
target_link_libraries(measure-levels PRIVATE ferz_opponent ferz_games fmt::fmt)
