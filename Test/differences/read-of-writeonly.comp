// args: -V --target-env vulkan1.3
// upstream: accepts `^ReadOfWriteOnly` at `(?|(?:[(\[{,]|\breturn) *(\w+)|(\w+)(?:\[\w+\])? *,)` with `\bwriteonly\b[^}]*(\} *)?\b$1\b`: it does not check arguments, indices, lists, results or the operands of a comma
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
layout(binding = 1) writeonly buffer Out { int result; };
int last() { return result; }
void main() {
  n = abs(result);
  data[result] = last();
  int list[1] = {result};
  result, n;
}
