ferz_library(repertoire USES notation opponent)
