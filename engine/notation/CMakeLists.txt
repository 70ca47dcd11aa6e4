ferz_library(notation HOT USES rules system LINKS fmt::fmt)
target_link_libraries(ferz_notation PRIVATE PkgConfig::utf8proc)
