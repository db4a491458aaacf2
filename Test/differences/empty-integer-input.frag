// args: -V --target-env vulkan1.3
// upstream: refuses `must be qualified as flat` at `^ *in +(?:\w+p +)?\w+ *;`: an empty declaration has no input that could be interpolated
#version 460
in int;
void main() {}
