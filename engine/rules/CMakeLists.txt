ferz_library(rules HOT LINKS tl::expected)
