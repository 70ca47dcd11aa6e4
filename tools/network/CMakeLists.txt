ferz_library(network HOT USES search games LINKS fmt::fmt)
ferz_program(ferz-network ferz_network)
