ferz_library(text USES notation assets LINKS fmt::fmt)
