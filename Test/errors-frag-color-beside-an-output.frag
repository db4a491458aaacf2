// args: -V --aml
// expect: error
#version 330
out vec4 normal;  // reports: FragColorBesideOutput
void main() { gl_FragColor = normal = vec4(1); }  // reports: DeprecatedFragColor
