ferz_library(opponent HOT USES rules notation eval search external assets)
