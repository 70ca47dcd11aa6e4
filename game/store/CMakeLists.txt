ferz_library(store USES play notation analysis opponent text LINKS tomlplusplus::tomlplusplus)
