// args: -V --target-env vulkan1.3
// upstream: values `output buffer` at `mat\w+\[1\](?:\[\d+\])+ *\(`: it folds the constructor as that of one matrix, and fills the others with zeros
// run: input=f32 in_bytes=16 out_bytes=32 groups=1
#version 460
layout(binding = 1) buffer Output { mat2 result[1][2]; };
void main() {
  result = mat2[1][2](mat2[2](mat2(1, 2, 3, 4), mat2(5, 6, 7, 8)));
}
