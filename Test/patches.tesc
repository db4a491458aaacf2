// args: -V --target-env vulkan1.3
// expect: silent
// has: TessellationPointSize
// lacks: OpCapability ClipDistance
#version 460
layout(vertices = 4) out;
in gl_PerVertex { float gl_PointSize; vec4 gl_Position; float gl_ClipDistance[2]; } gl_in[gl_MaxPatchVertices];
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; } gl_out[];
layout(location = 0) in Vertex { vec2 uv; } given[];
layout(location = 0) out Vertex { vec2 uv; } made[];
layout(location = 1) patch out mat2 frame;
void main() {
  made[gl_InvocationID].uv = given[gl_InvocationID % gl_PatchVerticesIn].uv;
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_out[gl_InvocationID].gl_PointSize = gl_out.length();
  frame = mat2(gl_PrimitiveID);
  gl_TessLevelOuter = float[](1, 2, 3, 4);
  gl_TessLevelInner[1] = 2;
}
