ferz_library(store USES play notation opponent text LINKS tomlplusplus::tomlplusplus)
