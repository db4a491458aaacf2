# The target `separate-headers` compiles each header alone. A header that some source file includes before any other
# needs no unit of its own, as long as that file is not part of a unity build.

set(folders glslang-ext SPIRV api StandAlone replacement gtests benchmarks)
list(TRANSFORM folders PREPEND "${PROJECT_SOURCE_DIR}/")
list(TRANSFORM folders APPEND "/*.h" OUTPUT_VARIABLE header_globs)
list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE source_globs)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${header_globs})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_globs})

foreach(source IN LISTS sources)
  file(STRINGS "${source}" first_include REGEX "^#include" LIMIT_COUNT 1)
  if(first_include MATCHES "\"(.+)\"")
    list(REMOVE_ITEM headers "${CMAKE_MATCH_1}")
  endif()
endforeach()

add_library(separate-headers OBJECT)
target_link_libraries(separate-headers PRIVATE test-support test-upstream)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT "headers/${header}.cpp" CONTENT "#include \"${header}\"\n")
  target_sources(separate-headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp")
endforeach()
