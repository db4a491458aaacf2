// args: -V --target-env vulkan1.3
// expect: silent
// has: OpCapability MeshShadingEXT
#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT flat in int material;
layout(location = 1) perprimitiveEXT in Face { vec3 normal; };
layout(location = 0) out vec4 colour;
void main() { colour = vec4(normal, material); }
