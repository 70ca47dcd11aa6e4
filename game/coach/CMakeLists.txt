ferz_library(coach USES board company play analysis puzzles repertoire small_games text assets
             LINKS tomlplusplus::tomlplusplus)
