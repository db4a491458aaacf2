// args: -V --target-env vulkan1.3
// upstream: accepts `^UnexpectedToken: expected '\(', but found '<'` at `\b(?:bool|double|float|u?int|\w+_t|\w*vec\d|mat\d) *<`: only cooperative and tensor types have parameters; it ignores them
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  data[0] = float<32>(1);
}
