ferz_library(company USES play analysis text assets LINKS tomlplusplus::tomlplusplus)
