ferz_library(text USES notation opponent assets LINKS fmt::fmt)
