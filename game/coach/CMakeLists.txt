ferz_library(coach USES board company play analysis puzzles repertoire text assets
             LINKS tomlplusplus::tomlplusplus)
