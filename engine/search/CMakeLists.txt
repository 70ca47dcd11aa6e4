ferz_library(search HOT USES eval system)
