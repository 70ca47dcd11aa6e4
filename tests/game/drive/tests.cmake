# The longest suite starts first, so that the others run beside it.
set_tests_properties(${name} PROPERTIES COST 1000)
