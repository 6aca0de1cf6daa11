# What `cmake --install` and the Debian package hold. ui/sound installs its own program, when it is built.

include(GNUInstallDirs)

# A Qt that is in a place of its own is still found after installing.
foreach(program linkleap linkleap-cli linkleap-sound)
    if(TARGET ${program})
        set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    endif()
endforeach()
install(TARGETS linkleap linkleap-cli BUNDLE DESTINATION .)

install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkleap)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkleap OPTIONAL)

if(NOT UNIX OR APPLE)
    return()
endif()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/linkleap.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/invalid.linkleap.Linkleap.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/linkleap.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/linkleap.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/linkleap.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${desktop}/linkleap-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME linkleap)
set(CPACK_PACKAGE_CONTACT "Linkleap <nobody@linkleap.invalid>") # dpkg requires a maintainer
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play link-up (Lianliankan, Shisen-Sho) on boards that are proved winnable,
design boards of your own, and find the shortest routes of a knight with
any set of moves. linkleap-cli gives the same answers to scripts.")
# Fonts, plugins and translations, which no scan of the programs can find. PackageLibraries.cmake adds the libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-wqy-microhei | fonts-noto-cjk, fonts-noto-color-emoji, qt6-translations-l10n, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
set(CPACK_LINKLEAP_PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
if(TARGET linkleap-sound)
    set(CPACK_LINKLEAP_SOUND ON)
endif()
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageLibraries.cmake)
include(CPack)
