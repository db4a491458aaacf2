// args: -V -R --sdub Globals 2 5
// expect: warning 12
// has: MemberDecorate %\d+ 2 RowMajor
// has: BuiltIn InstanceIndex
#version 460
layout(std430) buffer;
struct Light { vec3 position; float range; };
uniform float unused;
uniform mediump vec3 offsets[2];
layout(row_major) uniform mat3x4 frame;
uniform bool is_lit, is_flat;
uniform vec3 tint = vec3(1);  // reports: LostInUniformBlock
layout(location = 3) uniform Light lights[2];  // reports: LostInUniformBlock
uniform int implied[];
layout(packed, binding = 0) uniform Packed { float scales[2]; };
layout(shared, binding = 1) readonly buffer Shared { float weights[2]; };
void main() {
  gl_Position = frame * (offsets[gl_VertexID] + tint + lights[gl_InstanceID].position);
  if (is_lit) gl_Position.w = scales[1] + weights[1] + implied[2] + gl_VertexIndex;
}
