// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '(\w*coherent|volatile|restrict|readonly)' cannot qualify a local` at `\b(?:\w*coherent|volatile|restrict|readonly)\b`: GLSL has memory qualifiers for buffers, images and references
#version 460
void main() {
  coherent float a;
  volatile float b;
  restrict float c;
  readonly float d;
}
