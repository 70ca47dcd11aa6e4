ferz_library(opponent HOT USES rules search assets)
