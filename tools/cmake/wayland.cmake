# What the window needs on Wayland: protocol code, and a GLFW that supports it. Included after emberwave_platform.
pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client)
pkg_get_variable(WAYLAND_PROTOCOLS wayland-protocols pkgdatadir)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)

# Unpacks a Debian package, without installing it, in `directory`. Does nothing if apt cannot provide it.
function(emberwave_unpack_debian_package package directory)
    if(NOT EXISTS ${directory}/usr)
        file(MAKE_DIRECTORY ${directory})
        execute_process(COMMAND sh -c "apt-get download ${package} && dpkg-deb --extract ${package}_*.deb ."
            WORKING_DIRECTORY ${directory} OUTPUT_QUIET ERROR_QUIET)
    endif()
endfunction()

# Adds a static library with the client code of the protocol files in the other arguments.
function(emberwave_add_wayland_protocols target)
    set(directory ${CMAKE_CURRENT_BINARY_DIR}/${target})
    file(MAKE_DIRECTORY ${directory})
    add_library(${target} STATIC)
    foreach(protocol IN LISTS ARGN)
        cmake_path(GET protocol STEM name)
        add_custom_command(OUTPUT ${directory}/${name}.h ${directory}/${name}.c
            COMMAND ${WAYLAND_SCANNER} client-header ${protocol} ${directory}/${name}.h
            COMMAND ${WAYLAND_SCANNER} private-code ${protocol} ${directory}/${name}.c
            DEPENDS ${protocol} VERBATIM)
        target_sources(${target} PRIVATE ${directory}/${name}.h ${directory}/${name}.c)
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(${target} SYSTEM PUBLIC ${directory})
    target_link_libraries(${target} PUBLIC PkgConfig::WAYLAND)
endfunction()

# Debian 12 has wlr-protocols only inside a Rust package, whose installation would add 37 others.
set(layer_shell unstable/wlr-layer-shell-unstable-v1.xml)
find_path(WLR_PROTOCOLS ${layer_shell} PATHS /usr/share/cargo/registry/*/wlr-protocols PATH_SUFFIXES share/wlr-protocols)
if(NOT WLR_PROTOCOLS)
    emberwave_unpack_debian_package(librust-wayland-protocols-dev ${PROJECT_BINARY_DIR}/packages/protocols)
    find_path(WLR_PROTOCOLS ${layer_shell}
        PATHS ${PROJECT_BINARY_DIR}/packages/protocols/usr/share/cargo/registry/*/wlr-protocols)
endif()
if(NOT WLR_PROTOCOLS)
    message(FATAL_ERROR "wlr-protocols was not found, and 'apt-get download' could not fetch it. Install wlr-protocols "
        "(on Debian 12, librust-wayland-protocols-dev), or set WLR_PROTOCOLS to its directory.")
endif()
emberwave_add_wayland_protocols(emberwave_protocols ${WLR_PROTOCOLS}/${layer_shell}
    ${WAYLAND_PROTOCOLS}/stable/xdg-shell/xdg-shell.xml # layer-shell refers to it.
    ${WLR_PROTOCOLS}/unstable/wlr-virtual-pointer-unstable-v1.xml) # For the tests; the program does not link it.
target_link_libraries(emberwave_platform PUBLIC emberwave_protocols PkgConfig::EGL ${CMAKE_DL_LIBS})

# GLFW 3.4 selects the platform at run time. For 3.3, src/platform/glfw_selection.cpp loads a private Wayland build.
set(private_directory ${CMAKE_INSTALL_LIBDIR}/emberwave)
file(RELATIVE_PATH relative_directory ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/emberwave)
target_compile_definitions(emberwave_platform PRIVATE EMBERWAVE_PRIVATE_DIRECTORY="${relative_directory}")
if(glfw3_VERSION VERSION_LESS 3.4)
    set(unpacked ${PROJECT_BINARY_DIR}/packages/glfw)
    emberwave_unpack_debian_package(libglfw3-wayland ${unpacked})
    file(GLOB library ${unpacked}/usr/lib/*/libglfw.so.3)
    if(library)
        configure_file(${library} ${PROJECT_BINARY_DIR}/glfw-wayland/libglfw.so.3 COPYONLY)
        configure_file(${unpacked}/usr/share/doc/libglfw3-wayland/copyright ${PROJECT_BINARY_DIR}/glfw-wayland COPYONLY)
        install(DIRECTORY ${PROJECT_BINARY_DIR}/glfw-wayland DESTINATION ${private_directory})
    else()
        message(WARNING "'apt-get download libglfw3-wayland' failed, so the window will use XWayland on Wayland.")
    endif()
endif()
