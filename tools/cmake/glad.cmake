# The GL loader, generated for 4.3 core with no extensions, so that a call to a newer function does not compile.
find_program(GLAD_PROGRAM glad)
if(GLAD_PROGRAM)
    execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
endif()
if(glad_help MATCHES "--merge") # Only glad 2 has this option.
    set(glad ${GLAD_PROGRAM})
else()
    include(FetchContent)
    find_package(Python3 REQUIRED)
    FetchContent_Declare(emberwave_glad_source GIT_REPOSITORY https://github.com/Dav1dde/glad.git GIT_TAG v2.0.8)
    FetchContent_MakeAvailable(emberwave_glad_source)
    set(glad ${CMAKE_COMMAND} -E env PYTHONPATH=${emberwave_glad_source_SOURCE_DIR} ${Python3_EXECUTABLE} -m glad)
endif()

set(glad_directory ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_directory}/gl.c ${glad_directory}/include/glad/gl.h
    COMMAND ${glad} --quiet --reproducible --api gl:core=4.3 --extensions=, --out-path ${glad_directory} c
    COMMAND ${CMAKE_COMMAND} -E rename ${glad_directory}/src/gl.c ${glad_directory}/gl.c
    VERBATIM)
add_custom_target(emberwave_glad_header DEPENDS ${glad_directory}/include/glad/gl.h)
add_library(emberwave_glad STATIC ${glad_directory}/gl.c)
add_dependencies(emberwave_glad emberwave_glad_header)
target_include_directories(emberwave_glad SYSTEM PUBLIC ${glad_directory}/include)
