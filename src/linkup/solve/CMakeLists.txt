linkleap_library(solve ROOMS position search
    LINKS linkleap_rules Threads::Threads)
