// args: -V
// expect: error
#version 460
layout(binding = 8) Bare { int bare; };  // reports: BlockWithoutStorage
layout(binding = 0) buffer Huge { vec4 huge[1 << 28]; };  // reports: BlockTooLarge
layout(binding = 1) buffer Odd { layout(offset = 4) vec2 odd; };  // reports: MisalignedOffset
layout(binding = 2) buffer Overlap { vec4 under; layout(offset = 8) float over; };  // reports: OverlappingMembers
layout(binding = 3) buffer Empty {} empty;  // reports: NoMembers
layout(binding = 4) buffer Grid { int cell; } grid[2][2];  // reports: ResourceArrayOfArrays
buffer Unbound { int unbound; };  // reports: MissingBinding
layout(binding = 5) uniform Holder { sampler2D held; };  // reports: TypeNotStorable
layout(push_constant) uniform First { int first; } firsts[2];  // reports: BlockArrayNotAllowed
layout(push_constant) uniform Second { int second; } second;  // reports: SecondPushConstantBlock
layout(binding = 6, std430) uniform Tight { int tight; };  // reports: NeedsExtension
void main() {
  layout(binding = 7) buffer Local { int local; };  // reports: LocalBlock
  layout(std430) buffer;  // reports: LocalDefaults
}
