// args: -V --target-env vulkan1.3
// expect: error 8
// says: -fpermissive
// upstream: accepts `^ReadOfWriteOnly` at `abs\(result\)`: a writeonly buffer cannot be read
#version 460
layout(binding = 0) writeonly buffer Out { int result; };
void main() {
  result = abs(result);
}
