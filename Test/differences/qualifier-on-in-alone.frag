// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '\w+' cannot qualify '(in|out)' alone` at `\b(in|out|varying|attribute) *;`: only a layout means something there
// upstream: accepts `^MisplacedLayout: '\w+' belongs in a redeclaration` at `\b(in|out) *;`: the layout is for a built-in variable; it ignores the layout
#version 400
#extension GL_ARB_conservative_depth : require
invariant varying;
layout(depth_less) out;
void main() {}
