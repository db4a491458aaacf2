// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=1024 out_bytes=4096 groups=4 spec=0=17
// sha256: 8e7dc7757f5917a44b20a93dc81ae558dbe12bb3af17a5983ff694f8cafefba9
// why: A long chain of ?: gives the first match, converts between its links and evaluates no later condition.
#version 460
layout(local_size_x = 64) in;
layout(constant_id = 0) const uint kKey = 3;
layout(binding = 0) readonly buffer Input { uint source[]; };
layout(binding = 1) writeonly buffer Output { uvec4 result[]; };

#define FOUR(link, i) link(i) link(i + 1u) link(i + 2u) link(i + 3u)
#define TWELVE(link, i) FOUR(link, i) FOUR(link, i + 4u) FOUR(link, i + 8u)

#define COUNTED(i) tests++ == key ? source[i] & 255u :
#define REAL(i) key == i ? float(i) + 0.5 :
#define UNSIGNED(i) key == i ? 3u * (i) :
#define SIGNED(i) key == i ? int(source[i] & 63u) :
#define MATRIX(i) key == i ? mat2(float(i)) :
#define SPECIALIZED(i) kKey == i ? 100u + i :

void main() {
  uint key = source[gl_GlobalInvocationID.x] % 40u;
  uint tests = 0;
  uint counted = TWELVE(COUNTED, 0u) TWELVE(COUNTED, 12u) 1000u;
  float mixed = TWELVE(REAL, 0u) TWELVE(UNSIGNED, 12u) TWELVE(SIGNED, 24u) 77;
  mat2 matrix = TWELVE(MATRIX, 0u) TWELVE(MATRIX, 12u) mat2(99.0);
  const uint specialized = TWELVE(SPECIALIZED, 0u) TWELVE(SPECIALIZED, 12u) 0u;
  result[gl_GlobalInvocationID.x] = uvec4(counted + (tests << 16), 2.0 * mixed, matrix[1].y, specialized);
}
