find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# A sanitized library loads in a plain host, such as ffmpeg, only if the runtimes come first: AddressSanitizer's, and
# the C++ runtime whose functions it intercepts. The host's own leaks cannot be told from ours, so none is reported.
set(host_environment "")
if(EMBERWAVE_SANITIZE)
    foreach(runtime asan stdc++)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${runtime}.so
            OUTPUT_VARIABLE ${runtime}_path OUTPUT_STRIP_TRAILING_WHITESPACE)
    endforeach()
    set(host_environment "LD_PRELOAD=${asan_path}:${stdc++_path} ASAN_OPTIONS=detect_leaks=0")
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC emberwave_app GTest::gmock_main rapidcheck)
target_compile_definitions(test_support PUBLIC
    EMBERWAVE_PROGRAM="$<TARGET_FILE:emberwave_program>" EMBERWAVE_ROOT="${PROJECT_SOURCE_DIR}"
    EMBERWAVE_BUILD="${PROJECT_BINARY_DIR}" EMBERWAVE_CXX="${CMAKE_CXX_COMPILER}"
    EMBERWAVE_SANITIZE=$<BOOL:${EMBERWAVE_SANITIZE}> EMBERWAVE_HOST_ENVIRONMENT="${host_environment}")
# The tests spend their time in the optimised product, and compile much faster at -O0.
target_compile_options(test_support PUBLIC -O0 -Wall -Wextra)
target_precompile_headers(test_support PRIVATE ${PROJECT_SOURCE_DIR}/tools/cmake/precompiled_tests.hpp)
add_dependencies(test_support emberwave emberwave_c emberwave_program emberwave_documents)

function(emberwave_add_test_executable target)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE test_support)
    emberwave_reuse_precompiled_header(${target} test_support)
endfunction()

# Builds tests/${suite}/*.cpp, and any other arguments, into ${suite}_tests. A plugin adds its own suite.
function(emberwave_add_test_suite suite)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${suite}/*.cpp)
    emberwave_add_test_executable(${suite}_tests ${sources} ${ARGN})
    gtest_discover_tests(${suite}_tests TEST_PREFIX ${suite}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        PROPERTIES LABELS ${suite} TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1993)
endfunction()

foreach(suite unit gpu cli window)
    emberwave_add_test_suite(${suite})
endforeach()
emberwave_add_test_suite(c_api cli/program.cpp)
target_link_libraries(c_api_tests PRIVATE emberwave::c)

emberwave_add_test_executable(write_shaders write_shaders.cpp)

# tools/fuzz links this with libFuzzer. Here it is only compiled, so that it stays in sync with the parsers.
add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE emberwave_io)
emberwave_apply_options(fuzz_parsers)
