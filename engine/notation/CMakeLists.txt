ferz_library(notation USES rules LINKS PkgConfig::uchardet fmt::fmt)
