find_package(glm REQUIRED)
include(${PROJECT_SOURCE_DIR}/tools/cmake/glad.cmake)
include(${PROJECT_SOURCE_DIR}/tools/cmake/toml.cmake)
include(${PROJECT_SOURCE_DIR}/tools/cmake/static_runtime.cmake)

add_library(emberwave_options INTERFACE)
# A fused multiply-add rounds differently, and would make the heat depend on the processor.
# Some dependencies add -pthread, and the precompiled header is valid only if all targets agree on it.
target_compile_options(emberwave_options INTERFACE -ffp-contract=off -pthread
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 $<$<BOOL:${EMBERWAVE_WERROR}>:-Werror>)

# The base of all targets: include paths, the precompiled header, and the templates that it declares extern.
add_library(emberwave_common STATIC ${PROJECT_SOURCE_DIR}/tools/cmake/precompiled.cpp)
target_include_directories(emberwave_common PUBLIC . include ${PROJECT_SOURCE_DIR})
target_link_libraries(emberwave_common PUBLIC glm::glm PRIVATE emberwave_options)
target_precompile_headers(emberwave_common PRIVATE ${PROJECT_SOURCE_DIR}/tools/cmake/precompiled.hpp)

function(emberwave_reuse_precompiled_header target owner)
    target_precompile_headers(${target} REUSE_FROM ${owner})
    # An executable would get -fPIE, with which GCC rejects a header that was precompiled with -fPIC.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

function(emberwave_apply_options target)
    target_link_libraries(${target} PRIVATE emberwave_options)
    emberwave_reuse_precompiled_header(${target} emberwave_common)
endfunction()

# Each directory is a target, so that a wrong dependency fails to link. The other arguments are its dependencies.
function(emberwave_add_directory directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/app/manual/|/app/settings_loader|/platform/headless")
    add_library(emberwave_${directory} STATIC ${sources})
    target_link_libraries(emberwave_${directory} PUBLIC ${ARGN})
    emberwave_apply_options(emberwave_${directory})
endfunction()

emberwave_add_directory(settings emberwave_common)
emberwave_add_directory(model emberwave_settings)
emberwave_add_directory(gl emberwave_common emberwave_glad)
emberwave_add_directory(simulation emberwave_model emberwave_gl)
emberwave_add_directory(rendering emberwave_simulation)
emberwave_add_directory(engine emberwave_rendering)
set(library_targets emberwave_settings emberwave_model emberwave_gl emberwave_simulation emberwave_rendering
    emberwave_engine)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.toml)
add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
            -P ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
    DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake
    VERBATIM)
target_sources(emberwave_settings PRIVATE embedded.cpp)
target_link_libraries(emberwave_settings PRIVATE emberwave_toml)

# Shared, with only the API exported, so that our glad symbols cannot clash with the host's.
list(TRANSFORM library_targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE library_objects)
add_library(emberwave SHARED ${library_objects})
add_library(emberwave::emberwave ALIAS emberwave)
target_include_directories(emberwave PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(emberwave PUBLIC glm::glm PRIVATE emberwave_common emberwave_glad emberwave_toml)
target_compile_features(emberwave PUBLIC cxx_std_20)
target_link_options(emberwave PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/tools/cmake/exports.map)
# A minor release may add members to Settings, which changes the ABI.
set_target_properties(emberwave PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} LINKER_LANGUAGE CXX)
emberwave_link_static_runtime(emberwave)

if(NOT EMBERWAVE_PROGRAM)
    return()
endif()

find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenEXR 3.1 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(PLATFORM REQUIRED IMPORTED_TARGET x11 xrandr fontconfig gio-2.0)
pkg_check_modules(MEDIA REQUIRED IMPORTED_TARGET fontconfig gio-2.0 libpng pangocairo zlib)
pkg_check_modules(IMAGE_DECODERS REQUIRED vips>=8.14 librsvg-2.0>=2.52 gdk-pixbuf-2.0)
pkg_check_modules(KISSFFT REQUIRED kissfft-float) # Only its C++ template, which needs no library.
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

emberwave_add_directory(reference emberwave_model)
emberwave_add_directory(platform emberwave_gl glfw PkgConfig::PLATFORM)
set_target_properties(emberwave_platform PROPERTIES UNITY_BUILD OFF) # Xlib's macros must not reach other files.
include(${PROJECT_SOURCE_DIR}/tools/cmake/wayland.cmake)
emberwave_add_directory(io emberwave_settings PkgConfig::MEDIA OpenEXR::OpenEXRCore Threads::Threads ${CMAKE_DL_LIBS})
# Headers only: these libraries are opened on first use, to keep start-up fast.
target_include_directories(emberwave_io SYSTEM PRIVATE ${IMAGE_DECODERS_INCLUDE_DIRS} ${KISSFFT_INCLUDE_DIRS})

# The parts of `platform` and `app` that the C API shares. They need no window system or command line.
add_library(emberwave_headless STATIC platform/headless.cpp platform/headless_devices.cpp)
target_link_libraries(emberwave_headless PUBLIC emberwave_gl PkgConfig::EGL)
emberwave_apply_options(emberwave_headless)
add_library(emberwave_loader STATIC app/settings_loader.cpp)
target_link_libraries(emberwave_loader PUBLIC emberwave_io emberwave_model)
emberwave_apply_options(emberwave_loader)

emberwave_add_directory(app ${library_targets} emberwave_headless emberwave_loader
    emberwave_reference emberwave_platform emberwave_io CLI11::CLI11 PkgConfig::IMGUI)
target_compile_definitions(emberwave_app PRIVATE EMBERWAVE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(app/benchmark/article_loop.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

add_executable(emberwave_program app/main.cpp)
target_link_libraries(emberwave_program PRIVATE emberwave_app)
set_target_properties(emberwave_program PROPERTIES OUTPUT_NAME emberwave RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
emberwave_apply_options(emberwave_program)
emberwave_link_static_runtime(emberwave_program)

file(GLOB manual_sources CONFIGURE_DEPENDS app/manual/*.cpp)
add_executable(emberwave_manual ${manual_sources})
target_link_libraries(emberwave_manual PRIVATE emberwave_app)
emberwave_apply_options(emberwave_manual)
