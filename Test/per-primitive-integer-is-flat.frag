// args: -V
// expect: silent
// has: (?s)OpCapability MeshShadingNV.*Flat
// upstream: refuses `must be qualified as flat` at `perprimitiveNV in int`: the extension asks for flat or perprimitiveNV
#version 460
#extension GL_NV_mesh_shader : require
layout(location = 0) perprimitiveNV in int material;
layout(location = 0) out int colour;
void main() { colour = material; }
