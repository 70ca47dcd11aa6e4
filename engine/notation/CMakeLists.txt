ferz_library(notation HOT USES rules system LINKS fmt::fmt)
