// args: -V -R --amb
// expect: silent
// has: Name %\d+ "material.layers\[1\].colour"
#version 460
struct Layer { sampler2D colour; float weight; };
struct Material { vec3 tint; samplerCube skies[2]; Layer layers[2]; float gloss; };
uniform Material material;
uniform Layer decal;
uniform sampler3D fog;
layout(location = 0) out vec4 result;
vec4 shade(Layer, vec2);
vec4 shade(Layer layer, vec2 at) { return texture(layer.colour, at) * layer.weight; }
vec4 shade(Layer layers[2]) { return shade(layers[0], vec2(0)) + texture(layers[1].colour, vec2(1)); }
void main() {
  result = shade(material.layers) + shade(decal, vec2(material.gloss)) + texture(material.skies[0], material.tint) +
           texture(material.skies[1], vec3(material.skies.length())) + texture(fog, vec3(0));
}
