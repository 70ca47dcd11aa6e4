ferz_library(board USES play)
