ferz_library(analysis USES rules notation search external opponent assets)
