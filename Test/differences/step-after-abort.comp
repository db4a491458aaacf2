// args: -V --target-env vulkan1.3
// upstream: memory `^only ours: OpStore of StorageBuffer .*: plain$` at `\bfor *\([^;]*;[^;]*;[^;]*\? *abortEXT *\([^;]*: *abortEXT *\(`: the step is never reached, and stays in our module because an abort in an expression does not end its block
#version 460
#extension GL_EXT_abort : require
layout(binding = 0) buffer State { int count; };
void main() {
  for (; count < 4; ++count) count > 2 ? abortEXT("high") : abortEXT("low");
}
