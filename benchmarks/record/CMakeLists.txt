# A build may keep the path of a stand-in, so they have a folder that lasts.
set(stand_in_dir "${PROJECT_BINARY_DIR}/benchmarks/stand-ins")

add_library(recorder STATIC call.cpp child.cpp recorder.cpp recording.cpp)
target_link_libraries(recorder PUBLIC job-list)
target_compile_definitions(recorder PUBLIC STAND_IN_FOLDER="${stand_in_dir}")
target_compile_options(recorder PRIVATE -O1)
glslang_ext_unite_folders(recorder)

add_executable(compiler-stand-in stand_in.cpp)
target_link_libraries(compiler-stand-in PRIVATE recorder)
target_compile_definitions(compiler-stand-in PRIVATE UPSTREAM_GLSLC="${GLSLANG_EXT_UPSTREAM_GLSLC}"
                                                     UPSTREAM_GLSLANG="${GLSLANG_EXT_UPSTREAM_GLSLANG}")
file(MAKE_DIRECTORY "${stand_in_dir}")
foreach(name glslc glslangValidator glslang)
  add_custom_command(TARGET compiler-stand-in POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" -E create_symlink $<TARGET_FILE:compiler-stand-in> "${stand_in_dir}/${name}")
endforeach()
add_dependencies(benchmark compiler-stand-in)

if(GLSLANG_EXT_TESTS)
  add_executable(record_tests record_test.cpp)
  target_link_libraries(record_tests PRIVATE recorder test-support GTest::gtest_main)
  target_compile_definitions(record_tests PRIVATE BENCHMARK="$<TARGET_FILE:benchmark>")
  target_compile_options(record_tests PRIVATE -O0)
  add_dependencies(record_tests benchmark)
  add_test(NAME benchmark.Records COMMAND record_tests --gtest_brief=1)
endif()
