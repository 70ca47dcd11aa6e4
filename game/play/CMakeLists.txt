ferz_library(play USES rules notation opponent LINKS fmt::fmt)
