ferz_library(analysis USES rules notation search endings external opponent assets)
