ferz_library(search HOT USES endings eval system)
