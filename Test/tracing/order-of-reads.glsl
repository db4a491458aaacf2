// A value that is read from callable data before a call keeps the old contents, and a later read sees the new ones.
// args: -V --target-env vulkan1.2
//
// The callable shader doubles the value and moves the slot on.
//           copy  constant  argument  whole  parameter  inout    choice  index
// ray: 1 0: 1 2   2 4       4 8       8 16   16 32      64 33    66      0 2 0
// ray: 3 2: 19 38 38 76     76 152    152 304 304 608   1216 609 1218    0 2 0
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#include "log.inc"

struct Data { float value; int slot; };

#ifdef RAY_GENERATION
layout(location = 0) callableDataEXT Data data;

float doubled() {
  executeCallableEXT(0, 0);
  return data.value;
}

void put_around_call(const in Data given) {
  float after = doubled();
  put(vec2(given.value, after));
}

void overwrite(inout float value) {
  put(doubled());
  value += 1;
}

void main() {
  data = Data(RAY.x + 8 * RAY.y, 0);
  float copy = data.value;
  doubled();
  put(vec2(copy, data.value));

  const float constant = data.value;
  executeCallableEXT(0, 0);
  put(vec2(constant, data.value));

  put(vec2(data.value, doubled()));

  Data whole = data;
  doubled();
  put(vec2(whole.value, data.value));

  put_around_call(data);
  overwrite(data.value);
  put(data.value);
  put(doubled() >= 0 ? data.value : -data.value);

  float marks[3] = {0, 0, 0};
  data.slot = 0;
  doubled();
  marks[data.slot] = 2;
  put(vec3(marks[0], marks[1], marks[2]));
}
#endif

#ifdef CALLABLE
layout(location = 0) callableDataInEXT Data data;
void main() { data = Data(2 * data.value, data.slot + 1); }
#endif
