linkleap_library(rules LINKS linkleap_routes)

# For Unicode's tables alone. No header here includes Qt.
target_link_libraries(linkleap_rules PRIVATE Qt6::Core)
