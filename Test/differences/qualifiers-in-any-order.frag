// args: -V --target-env vulkan1.3
// upstream: refuses `qualifiers must appear before` at `\b(?:in|out|centroid|highp|mediump|lowp) +(?:flat|smooth|noperspective|centroid|sample|invariant)\b`: the order is free from GLSL 4.20, and its meaning is plain before
#version 410
layout(location = 0) in flat int number;
void main() {}
