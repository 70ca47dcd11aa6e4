ferz_library(games USES notation)
