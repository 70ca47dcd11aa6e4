ferz_library(small_games USES board analysis text)
