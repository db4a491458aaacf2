// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_null_initializer : require
#extension GL_EXT_shared_memory_block : require
uniform float scale;  // reports: LooseUniform
shared int counter = 1;  // reports: InitializerNotAllowed MixedSharedMemory
shared Tile { int tile[4]; };
layout(binding = 0, r32f) uniform iimage2D picture;  // reports: FormatMismatch
const int kNone;  // reports: ConstWithoutValue
sampler2D loose;  // reports: OpaqueVariable
void nothing;  // reports: VoidObject
int rows[2][];  // reports: ArrayNeedsSize
int twice;
float twice;  // reports: Redefinition
int gl_Mine;  // reports: ReservedName
flaot typo;  // reports: UnknownType
int single = {1};  // reports: ListForSingleValue
void main() {}
