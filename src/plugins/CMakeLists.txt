# Each subdirectory is the adapter for one host program, over the C API (emberwave::c). Its CMakeLists.txt returns if
# the host's headers are missing, and otherwise holds its targets, install rules and, with EMBERWAVE_TESTS, tests.
find_package(PkgConfig REQUIRED)

# A module that is installed in `destination`, below the prefix, and finds the C API from there.
function(emberwave_add_plugin target destination)
    add_library(${target} MODULE ${ARGN})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    target_link_libraries(${target} PRIVATE emberwave::c emberwave_options)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/${destination}
        OUTPUT_VARIABLE lib_from_plugin)
    set_target_properties(${target} PROPERTIES PREFIX "" INSTALL_RPATH $ORIGIN/${lib_from_plugin})
    emberwave_link_static_runtime(${target})
    if(EMBERWAVE_TESTS)
        add_dependencies(test_support ${target}) # Several suites install the whole project.
    endif()
endfunction()

file(GLOB plugin_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(plugin_list IN LISTS plugin_lists)
    cmake_path(GET plugin_list PARENT_PATH plugin_directory)
    # Each component becomes a package of its own, so that only its users install the host's libraries.
    cmake_path(GET plugin_directory FILENAME CMAKE_INSTALL_DEFAULT_COMPONENT_NAME)
    add_subdirectory(${plugin_directory})
endforeach()
