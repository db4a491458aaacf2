// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 5
#version 460
#extension GL_EXT_fragment_shader_barycentric : require
layout(depth_less) out;  // reports: MisplacedLayout
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_spirv_intrinsics : require
layout(location = 0) out float gl_FragDepth;  // reports: QualifierNotAllowed
layout(location = 0) pervertexEXT flat in float weights[];  // reports: QualifierNotAllowed
void halve(spirv_by_reference float x) { x *= 0.5; }
void main() {
  float list[2] = float[](weights[0], weights[1]);
  "unused";  // reports: NoValue
  [[min_iterations(2)]] for (int i = 0; i < 2; ++i)  // reports: NeedsExtension
    halve(list[i]);  // reports: NeedsWholeVariable
  gl_FragDepth = list[1];
}
// upstream: interface `Input Location 0 (Flat )?PerVertexKHR` at `pervertexEXT flat`: the qualifier that the warning names is ignored
