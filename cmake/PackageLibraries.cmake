# CPack runs this to list the libraries that the Debian package needs. Its own scan would make the package depend
# on Qt Multimedia, which only the sound program uses and the game can do without.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(scan -dDepends ${CPACK_LINKLEAP_PROGRAMS}/linkleap ${CPACK_LINKLEAP_PROGRAMS}/linkleap-cli)
if(CPACK_LINKLEAP_SOUND)
    list(APPEND scan -dRecommends ${CPACK_LINKLEAP_PROGRAMS}/linkleap-sound)
endif()

# dpkg-shlibdeps runs only in what looks like a source package.
set(scratch ${CPACK_LINKLEAP_PROGRAMS}/../shlibdeps)
file(WRITE ${scratch}/debian/control "")
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 ${scan}
    WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE libraries ERROR_VARIABLE remarks RESULT_VARIABLE status)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "dpkg-shlibdeps, from dpkg-dev, failed: ${status}\n${remarks}")
endif()

foreach(field Depends Recommends)
    if(libraries MATCHES "shlibs:${field}=([^\n]+)")
        string(TOUPPER ${field} name)
        string(PREPEND CPACK_DEBIAN_PACKAGE_${name} "${CMAKE_MATCH_1}, ")
    endif()
endforeach()
