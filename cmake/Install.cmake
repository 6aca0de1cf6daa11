# What `cmake --install` and the Debian package hold.

include(GNUInstallDirs)

# A Qt that is in a place of its own is still found after installing.
set_target_properties(linkleap linkleap-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS linkleap linkleap-cli BUNDLE DESTINATION .)

install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkleap)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/linkleap OPTIONAL)

if(NOT UNIX OR APPLE)
    return()
endif()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
install(FILES ${desktop}/linkleap.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/invalid.linkleap.Linkleap.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/linkleap.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/linkleap.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(page linkleap.6 linkleap-cli.1)
    string(REGEX MATCH "[0-9]$" section ${page})
    configure_file(${desktop}/${page} ${page} COPYONLY) # so that an edit is noticed
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${page}.gz PATHS ${desktop}/${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${PROJECT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endforeach()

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
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts, plugins and translations, which that scan of the programs cannot find.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-wqy-microhei | fonts-noto-cjk, fonts-noto-color-emoji, qt6-translations-l10n, shared-mime-info")
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", qt6-gtk-platformtheme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)
include(CPack)
