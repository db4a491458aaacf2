# Profile-guided optimisation. The hot code is compiled twice: first with counters, which a run on the shaders of this
# folder fills, and then with what they counted.

add_executable(glslang-ext-train train.cpp $<TARGET_OBJECTS:glslang-ext-api> $<TARGET_OBJECTS:glslang-ext-rare-front-end>
                                 $<TARGET_OBJECTS:glslang-ext-rare-back-end>)
target_include_directories(glslang-ext-train PRIVATE "${PROJECT_SOURCE_DIR}/api/include")
target_compile_options(glslang-ext-train PRIVATE -O0)
target_link_options(glslang-ext-train PRIVATE -fprofile-arcs)

set(stamp "${CMAKE_CURRENT_BINARY_DIR}/profile_stamp.h")
set(counting_objects "")
foreach(target glslang-ext-front-end glslang-ext-back-end)
  target_sources(glslang-ext-train PRIVATE $<TARGET_OBJECTS:${target}-counting>)
  list(APPEND counting_objects $<TARGET_OBJECTS:${target}-counting>)
  # Counts of values, such as addresses, would differ from run to run, and so would the build.
  target_compile_options(${target}-counting PRIVATE -fprofile-arcs)
  target_compile_options(${target} PRIVATE -fprofile-use -fno-profile-values -fno-vpt -Wno-missing-profile "SHELL:-include \"${stamp}\"")
  # A profile turns these on. They add 180 KB and no speed, since most loops have few trips.
  target_compile_options(${target} PRIVATE -fno-unroll-loops -fno-peel-loops -fno-split-loops -fno-unswitch-loops
                                           -fno-tree-loop-vectorize -fno-tracer -fno-ipa-cp-clone)
  add_dependencies(${target} glslang-ext-profile)
  # By default a local function is known by the path of its object file too.
  foreach(twin ${target} ${target}-counting)
    target_compile_options(${twin} PRIVATE --param=profile-func-internal-id=1)
  endforeach()
endforeach()

file(GLOB shaders CONFIGURE_DEPENDS *.comp *.frag *.vert)
file(GLOB headers CONFIGURE_DEPENDS *.glsl)
add_custom_command(
  OUTPUT "${stamp}"
  COMMAND "${CMAKE_COMMAND}" "-DTRAIN=$<TARGET_FILE:glslang-ext-train>" "-DSHADERS=${shaders}" "-DOBJECTS=${counting_objects}"
          "-DSTAMP=${stamp}" -P "${CMAKE_CURRENT_SOURCE_DIR}/Train.cmake"
  DEPENDS glslang-ext-train Train.cmake ${shaders} ${headers}
  COMMENT "Counting the branches that the training shaders take"
  VERBATIM)
add_custom_target(glslang-ext-profile DEPENDS "${stamp}")
