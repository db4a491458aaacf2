// args: -V --target-env vulkan1.3
// upstream: accepts `^WholeUseOfUnsized` at `(?<![\w>\])] |[\w>\])])\(.*,`: an array without a size is no value, even where a comma discards it
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  (data, 1);
}
