// args: -V --target-env vulkan1.3
// upstream: refuses `overloaded functions must have the same (return type|parameter precision)` at `^ *\w+ +(?:round|abs|min|max|sin|cos|mix|step|dot|length) *\(`: in desktop GLSL, a shader may redefine a built-in function
#version 460
int round(float x) { return 2; }
void main() {}
