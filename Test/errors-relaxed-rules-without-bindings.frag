// args: -V -R
// expect: error
#version 460
struct Layer { sampler2D colour; };
uniform float scale;  // reports: UnboundUniformBlock
uniform Layer layer;  // reports: UnboundHandles
uniform atomic_uint counter;  // reports: MissingBinding
void main() { texture(layer.colour, vec2(scale)); }
