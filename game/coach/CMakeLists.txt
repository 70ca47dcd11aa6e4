ferz_library(coach USES board company play analysis puzzles text assets
             LINKS tomlplusplus::tomlplusplus)
