// args: -V
// expect: error
#version 460
#extension GL_EXT_spirv_intrinsics : require
in Plain { vec4 tint; };  // reports: MissingLocation
in Decorated { spirv_decorate(13) vec4 linear; };  // reports: MissingLocation
void main() {}
