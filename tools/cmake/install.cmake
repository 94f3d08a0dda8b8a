include(CMakePackageConfigHelpers)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/emberwave)
install(TARGETS emberwave EXPORT emberwaveTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/include/emberwave TYPE INCLUDE)
install(EXPORT emberwaveTargets NAMESPACE emberwave:: DESTINATION ${package_directory})
write_basic_package_version_file(emberwaveConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES tools/cmake/emberwaveConfig.cmake ${PROJECT_BINARY_DIR}/emberwaveConfigVersion.cmake
    DESTINATION ${package_directory})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT EMBERWAVE_PROGRAM)
    return()
endif()

# The man page and the completions are generated from the same options table as the command line.
set(generated ${PROJECT_BINARY_DIR}/documents)
set(documents emberwave.1 emberwave.bash _emberwave emberwave.fish options.md)
list(TRANSFORM documents PREPEND ${generated}/)
add_custom_command(OUTPUT ${documents} COMMAND emberwave_manual ${generated} DEPENDS emberwave_manual VERBATIM)
add_custom_target(emberwave_documents ALL DEPENDS ${documents})

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS emberwave_program)
install(FILES ${generated}/emberwave.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/emberwave.bash DESTINATION ${data}/bash-completion/completions RENAME emberwave)
install(FILES ${generated}/_emberwave DESTINATION ${data}/zsh/vendor-completions)
install(FILES ${generated}/emberwave.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES assets/emberwave.desktop DESTINATION ${data}/applications)
install(FILES assets/emberwave.png DESTINATION ${data}/icons/hicolor/256x256/apps)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Emberwave contributors")
set(CPACK_DEBIAN_EMBERWAVE_DESCRIPTION "Renders burning text and logos in a window, as a wallpaper, or to seamless video loops,
and includes a library that draws the same effect in an OpenGL program.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded or started at run time, so dpkg-shlibdeps cannot find them.
string(JOIN ", " CPACK_DEBIAN_EMBERWAVE_PACKAGE_DEPENDS libgl1 shared-mime-info fonts-dejavu-core
    libwayland-cursor0 libwayland-egl1 libxkbcommon0
    "libvips42 (>= 8.14)" libgdk-pixbuf-2.0-0 librsvg2-2 librsvg2-common webp-pixbuf-loader heif-gdk-pixbuf)
set(CPACK_DEBIAN_EMBERWAVE_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_EMBERWAVE_PACKAGE_SUGGESTS libglm-dev)
set(CPACK_DEBIAN_EMBERWAVE_PACKAGE_NAME emberwave)

# The other components are plugins, packaged as emberwave-COMPONENT. The main package overrides these two defaults.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs the fire inside a host program, as a plugin.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "emberwave (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/src)
include(CPack)
