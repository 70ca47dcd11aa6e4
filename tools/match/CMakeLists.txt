ferz_library(match USES external text LINKS fmt::fmt)
ferz_program(ferz-match ferz_match)
