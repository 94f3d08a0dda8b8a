# The C API is a library of its own, so that libemberwave needs no file, font or EGL library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(emberwave_c SHARED ${sources})
add_library(emberwave::c ALIAS emberwave_c)
target_include_directories(emberwave_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>)
# Every C++ archive is named, in link order: an indirect one would follow the static C++ runtime, and use the shared one.
target_link_libraries(emberwave_c PRIVATE emberwave_loader emberwave_headless emberwave_engine emberwave_rendering
    emberwave_simulation emberwave_gl emberwave_io emberwave_model emberwave_settings emberwave_common emberwave_toml)
target_compile_definitions(emberwave_c PRIVATE EMBERWAVE_VERSION="${PROJECT_VERSION}")
# Hosts unload their plugins, but GLib's types and the driver's threads outlive that.
target_link_options(emberwave_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
    LINKER:-z,nodelete)
set_target_properties(emberwave_c PROPERTIES OUTPUT_NAME emberwave-c EXPORT_NAME c DEFINE_SYMBOL ""
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/src)
emberwave_apply_options(emberwave_c)
emberwave_link_static_runtime(emberwave_c)

# Relative paths keep the file valid under `cmake --install --prefix` and in the package.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE include_from_lib)
configure_file(emberwave.pc.in emberwave.pc @ONLY)
install(TARGETS emberwave_c EXPORT emberwaveTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberwave.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
