// args: -V --target-env vulkan1.3
// upstream: accepts `^WholeUseOfUnsized: '\S*gl_(Clip|Cull)Distance'` at `gl_(?:Clip|Cull)Distance *,`: distances without a length are no value, even where a comma discards them
#version 460
layout(vertices = 3) out;
void main() {
  gl_in[0].gl_ClipDistance, 1;
}
