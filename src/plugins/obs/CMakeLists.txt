pkg_check_modules(OBS QUIET IMPORTED_TARGET libobs>=29 egl opengl)
if(NOT OBS_FOUND)
    message(STATUS "Skipping the OBS plugin: libobs 29 or later was not found (on Debian: libobs-dev libopengl-dev)")
    return()
endif()
# libobs adds -msse2 and the like, which x86-64 implies, and with which Clang rejects the tests' precompiled header.
list(FILTER OBS_CFLAGS_OTHER EXCLUDE REGEX "^-m")
set_property(TARGET PkgConfig::OBS PROPERTY INTERFACE_COMPILE_OPTIONS ${OBS_CFLAGS_OTHER})

# OBS looks beside libobs, which may be in a multiarch directory even if CMAKE_INSTALL_LIBDIR is not.
cmake_path(RELATIVE_PATH OBS_libobs_LIBDIR BASE_DIRECTORY ${OBS_libobs_PREFIX} OUTPUT_VARIABLE destination)
cmake_path(APPEND destination obs-plugins)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
emberwave_add_plugin(obs_emberwave ${destination} ${sources})
target_link_libraries(obs_emberwave PRIVATE PkgConfig::OBS)
target_link_options(obs_emberwave PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(obs_emberwave PROPERTIES OUTPUT_NAME emberwave)
install(TARGETS obs_emberwave DESTINATION ${destination})

if(EMBERWAVE_TESTS)
    emberwave_add_test_suite(obs ${PROJECT_SOURCE_DIR}/tests/cli/program.cpp)
    target_link_libraries(obs_tests PRIVATE PkgConfig::OBS)
    target_compile_definitions(obs_tests PRIVATE EMBERWAVE_OBS_PLUGIN="$<TARGET_FILE:obs_emberwave>")
endif()
