// args: -V --target-env vulkan1.3
// expect: error
#version 460
struct Pair { vec2 a, b; };
layout(location = 0) in bool flag;  // reports: BadInterfaceType
layout(location = 1) in Pair pair;  // reports: BadInterfaceType
layout(location = 3) flat in vec4 plain;  // reports: QualifierNotAllowed
layout(location = 4) in Block { vec4 a; };  // reports: InterfaceBlockNotAllowed
in vec4 unplaced;  // reports: MissingLocation
layout(component = 1) in float lost;  // reports: NeedsLocation
layout(location = 5, component = 1) in mat2 frame;  // reports: ComponentType
layout(location = 7, component = 2) in vec3 over;  // reports: ComponentOverflow
layout(location = 8, component = 1) in double odd;  // reports: ComponentOverflow
attribute vec4 old;  // reports: RemovedQualifier MissingLocation
layout(location = 0) patch out vec4 corner;  // reports: WrongStage
out Partly { layout(location = 1) vec4 b; vec4 c; };  // reports: PartlyLocatedBlock
out Several { layout(location = 2) vec4 d; } several[2];  // reports: MemberLocationInArray
layout(binding = 0) uniform subpassInput behind;  // reports: WrongStage
layout(early_fragment_tests) in;  // reports: WrongStage
void main() {
  plain.x = 1;  // reports: NotWritable
}
