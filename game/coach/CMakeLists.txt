ferz_library(coach USES board play analysis puzzles text assets
             LINKS tomlplusplus::tomlplusplus)
