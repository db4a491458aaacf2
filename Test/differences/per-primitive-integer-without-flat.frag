// args: -V --target-env vulkan1.3
// upstream: refuses `must be qualified as flat` at `\bperprimitive(?:EXT|NV) +in\b`: the extension asks for flat or for perprimitiveEXT
#version 460
#extension GL_EXT_mesh_shader : require
layout(location = 0) perprimitiveEXT in int material;
void main() {}
