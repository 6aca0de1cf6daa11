linkleap_library(designer QT Widgets LINKS linkleap_common linkleap_design)
