ferz_library(ui USES app widgets)
# The pixels are painted in platform; more optimisation here only lengthens the first build.
target_compile_options(ferz_ui PRIVATE ${FERZ_LIGHT_OPTIMISATION})
