ferz_library(external USES search notation)
