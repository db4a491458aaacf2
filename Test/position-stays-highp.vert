#version 320 es
// args: -V --target-env vulkan1.3
// expect: silent
// lacks: RelaxedPrecision
precision mediump float;
out gl_PerVertex { vec4 gl_Position; };
void main() { gl_Position = vec4(1); }
