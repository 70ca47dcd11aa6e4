ferz_library(app USES board store coach insights text)
# Nothing here is hot, and more optimisation only lengthens the first build.
target_compile_options(ferz_app PRIVATE ${FERZ_LIGHT_OPTIMISATION})
