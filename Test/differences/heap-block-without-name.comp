// args: -V --target-env vulkan1.3
// upstream: refuses `syntax error, unexpected LEFT_BRACE` at `\b(?:resource|sampler)heap *\{`: the examples of the extension have heap blocks without a name
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
resourceheap { uint count; } heap;
void main() {}
