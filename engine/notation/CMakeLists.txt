ferz_library(notation HOT USES rules LINKS fmt::fmt)
