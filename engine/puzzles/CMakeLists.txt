ferz_library(puzzles USES text analysis opponent assets)
target_link_libraries(ferz_puzzles PRIVATE libcsv)
