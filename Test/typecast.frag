// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConvertUToPtr|OpBitcast
// why: A cast binds as a prefix operator does, and a comma in its operand is no list.
#version 460
#extension GL_NV_explicit_typecast : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Scale { float factor; };
layout(push_constant) uniform Constants { uvec2 address; mat4 turn; };
layout(location = 0) in vec4 colour;
layout(location = 0) out vec3 pixel;
const int kTwo = (int)2.5;
void main() {
  float parts[kTwo] = {(float)(int)-colour.x * 0.5, ((Scale)address).factor};
  pixel = (mat3)turn * (vec3)colour + (vec3)(parts[0], parts[1]);
}
