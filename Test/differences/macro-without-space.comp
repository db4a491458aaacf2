// args: -V --target-env vulkan1.3
// upstream: refuses `undeclared identifier|syntax error` at `\b([A-Z_]{2,})\b` with `#define +$1[^\w\s(]`: the body may follow the name at once; it drops the macro
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
#define ONE+1
void main() {
  n = 1 ONE;
}
