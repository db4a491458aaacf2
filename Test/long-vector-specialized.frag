// args: -V -gV --target-env vulkan1.3
// expect: silent
// has: OpTypeVectorIdEXT
// has: OpCapability LongVectorEXT
// lacks: CooperativeVectorNV
// why: A specialization constant can give the length, and one value then fills the vector.
// upstream: writes-invalid `Component Count must be .* unsigned` at `const int kLength`: it gives the debugger a signed length
#version 460
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int kLength = 6;
const vector<float, kLength> kGain = vector<float, kLength>(2.0) * 3.0;
layout(location = 0) in vector<float, 1> level;
layout(location = 0) out vec4 colour;

vector<float, kLength> activate(vector<float, kLength> x) { return tanh(x * kGain); }
void main() {
  vector<float, kLength> state = activate(vector<float, kLength>(level[0]));
  state[1] = float(state.length());
  colour = vec4(dot(state, dFdx(state)), state[2], state == kGain, 1);
}
