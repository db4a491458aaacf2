// args: -V --target-env vulkan1.3
// upstream: accepts `^NotPrintable` at `debugPrintfEXT *\(`: a format has conversions for scalars and vectors only
#version 460
#extension GL_EXT_debug_printf : require
void main() {
  debugPrintfEXT("%f", mat2(1));
}
