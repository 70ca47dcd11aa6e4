ferz_library(insights USES text)
