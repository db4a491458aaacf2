// args: -V --target-env vulkan1.3 --amb
// upstream: interface `^only ours: UniformConstant .* Binding` at `if \(false\)`: it leaves at binding 0 what only dead code uses, though the code stays in the module
#version 460
uniform sampler2D hidden, shown;
layout(location = 0) out vec4 colour;
void main() {
  if (false) colour = texture(hidden, vec2(0));
  colour += texture(shown, vec2(0));
}
