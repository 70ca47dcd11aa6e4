ferz_library(text USES notation analysis opponent assets LINKS fmt::fmt)
