// args: -V --target-env vulkan1.3 --invert-y
// expect: silent
// has: (?s)OpFNegate.*OpReturn.*OpFNegate
// why: The shader reads and updates what it wrote, and only the result is inverted.
// upstream: writes-invalid `Location decoration must not be applied` at `gl_Position = corner`: its copy keeps the location of the input
#version 460
layout(location = 0) in vec4 corner;
void main() {
  gl_Position = corner;
  if (corner.w == 0) return;
  gl_Position.y += 1;
}
