# The tests of child processes on Windows talk to the engine.
target_compile_definitions(${suite} PRIVATE FERZ_ENGINE="$<TARGET_FILE:ferz-engine>")
