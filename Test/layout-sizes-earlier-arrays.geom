// args: -V --target-env vulkan1.3
// expect: silent
#version 460
layout(location = 0) in vec4 tint[];
vec4 second() { return tint[1] + gl_in[1].gl_Position; }
layout(points, lines) in;
layout(line_strip, max_vertices = 2) out;
void main() { gl_Position = second() * gl_in.length(); EmitVertex(); }
