// args: -V
// expect: error
#version 460
layout(binding = 0, rgba8i) uniform iimage2D wide;
void count(iimage2D image) { imageAtomicAdd(image, ivec2(0), 1); }  // reports: AtomicImageFormat
void main() { count(wide); }
