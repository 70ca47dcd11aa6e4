ferz_library(notation USES rules LINKS fmt::fmt)
