// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(location = 0) out mat2 frame;
layout(location = 1, component = 1) out float inside;  // reports: LocationOverlap
layout(location = 2) out vec2 real;
layout(location = 2, component = 2) out ivec2 whole;  // reports: LocationShared
layout(location = 3) out vec2 smoothed;
layout(location = 3, component = 2) flat out vec2 fixedValue;  // reports: LocationShared
layout(location = 4) out dvec3 wide;
layout(location = 5) out double second;  // reports: LocationOverlap
layout(location = 6) out mat3 basis;
layout(location = 6, component = 3) out float besideColumn;  // reports: LocationOverlap
layout(location = 9) out struct { float only; } record;
layout(location = 9, component = 3) out float besideField;  // reports: LocationOverlap
layout(location = 10, component = 3) out float besideMember;
layout(location = 10) out Block { vec2 member; };  // reports: LocationOverlap
layout(location = 4000) out vec4 many[100];  // reports: TooManyLocations
void main() {}
