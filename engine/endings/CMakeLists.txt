ferz_library(endings HOT USES rules system)
target_link_libraries(ferz_endings PRIVATE "${FATHOM_LIBRARY}" PkgConfig::zlib)
