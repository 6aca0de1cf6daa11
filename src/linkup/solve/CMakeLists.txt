linkleap_library(solve LINKS linkleap_rules Threads::Threads)
