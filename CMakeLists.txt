cmake_minimum_required(VERSION 4.4)
project(emberwave VERSION 1.1.0 DESCRIPTION "The demoscene fire, on the GPU, at any resolution" LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Emberwave needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Set CXX to a newer compiler and configure an empty build directory.")
endif()

option(EMBERWAVE_PROGRAM "Build the program, the C API and the plugins as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(EMBERWAVE_TESTS "Build the tests" OFF)
option(EMBERWAVE_WERROR "Treat warnings as errors" OFF)
option(EMBERWAVE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
# The sanitizers intercept functions of the shared C++ runtime.
include(CMakeDependentOption)
cmake_dependent_option(EMBERWAVE_STATIC_RUNTIME "Link libstdc++ statically, to run on systems with an older one"
    ${PROJECT_IS_TOP_LEVEL} "NOT EMBERWAVE_SANITIZE" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(EMBERWAVE_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_library(emberwave_sanitizer_hooks OBJECT tools/cmake/sanitizer_hooks.cpp)
    link_libraries($<BUILD_INTERFACE:$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:emberwave_sanitizer_hooks>>)
endif()

include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME emberwave)
add_subdirectory(src)
if(EMBERWAVE_PROGRAM)
    add_subdirectory(src/c_api)
endif()

if(EMBERWAVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
# After the tests, whose functions the plugins' own tests use.
if(EMBERWAVE_PROGRAM)
    add_subdirectory(src/plugins)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(tools/cmake/install.cmake)
endif()

# tools/test lists the targets whose file-local names clash in a unity build.
foreach(target IN LISTS EMBERWAVE_NON_UNITY_TARGETS)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endforeach()
