add_subdirectory(engine/runner)

add_executable(gemm gemm.cpp)
target_link_libraries(gemm PRIVATE glslang-ext::glslang-ext vulkan-runner)

set(module "${CMAKE_CURRENT_BINARY_DIR}/gemm.spv")
set(compile_gemm glslang-ext-command-glslangValidator -V --target-env vulkan1.3 --no-fallback examples/gemm.comp -o "${module}")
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

# The engine is a project of its own, which the tests build against a package. Here it gets the warnings and the lint.
if(GLSLANG_EXT_TESTS)
  add_library(engine-source OBJECT engine/engine.cpp)
  target_link_libraries(engine-source PRIVATE glslang-ext::glslang-ext vulkan-runner)
  target_compile_options(engine-source PRIVATE -O0)
endif()
