add_subdirectory(runner)

add_executable(gemm gemm.cpp)
target_link_libraries(gemm PRIVATE vulkan-runner)

set(module "${CMAKE_CURRENT_BINARY_DIR}/gemm.spv")
set(compile_gemm glslangValidator -V --target-env vulkan1.3 --no-fallback examples/gemm.comp -o "${module}")
set(run_gemm gemm "${module}" "${GLSLANG_EXT_LAVAPIPE_ICD}")

add_custom_target(
  run-example
  COMMAND ${compile_gemm}
  COMMAND ${run_gemm}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Compiling and running examples/gemm.comp"
  USES_TERMINAL VERBATIM)

if(GLSLANG_EXT_TESTS)
  add_test(NAME example.Compiles COMMAND ${compile_gemm} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  add_test(NAME example.EqualsTheCpu COMMAND ${run_gemm})
  set_tests_properties(example.Compiles PROPERTIES FIXTURES_SETUP gemm_module)
  set_tests_properties(example.EqualsTheCpu PROPERTIES FIXTURES_REQUIRED gemm_module)
endif()
