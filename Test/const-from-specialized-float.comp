// args: -V --target-env vulkan1.3
// expect: error 6
// says: specialization
#version 460
layout(local_size_x = 1) in;
layout(constant_id=0) const float N=1; const float M=N*2.0;
void main() {  }
