linkleap_library(session ROOMS ../records ../ways
    LINKS linkleap_deal)
linkleap_optimise_lightly(linkleap_session)
