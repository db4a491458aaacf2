// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_function_control_attributes : require
#extension GL_EXT_debug_printf : require
layout(location = 0) in int id;  // reports: NeedsFlat
layout(location = 0) out mat2 frame;  // reports: BadInterfaceType
layout(location = 2, index = 2) out vec4 third;  // reports: ValueOutOfRange
layout(location = 32) out vec4 beyond;  // reports: ValueOutOfRange
layout(binding = 0) uniform subpassInput behind;  // reports: MissingAttachmentIndex
layout(pixel_center_integer) in vec4 gl_FragCoord;  // reports: OpenGlOnly
out int gl_FragDepth;  // reports: BadRedeclaration
[[inline, noinline]] void torn() {}  // reports: ConflictingQualifiers
void main() {
  debugPrintfEXT("\xZ");  // reports: BadEscape
  gl_FragColor = vec4(0);  // reports: OpenGlOnly
}
