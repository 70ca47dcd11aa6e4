ferz_library(opponent HOT USES rules eval search external assets)
