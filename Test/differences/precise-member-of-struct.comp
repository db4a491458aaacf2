// args: -V --target-env vulkan1.3
// upstream: memory `^only ours: \w+: NoContraction$` at `\bstruct\b[^}]*\bprecise\b`: what a precise member is constructed from is precise too
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
struct S { precise float x; };
void main() {
  S s = S(data[0] * data[1] + 1);
  data[2] = s.x;
}
