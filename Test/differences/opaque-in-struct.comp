// args: -V --target-env vulkan1.3
// upstream: accepts `^OpaqueInStruct` at `\( *(\w+) +\w+ *[,)]` with `struct +$1 *\{[^}]*(sampler|image|texture)`: Vulkan has no such struct; it drops a function that nothing calls
#version 460
struct Material { sampler2D colour; };
void shade(Material material) {}
void main() {}
