// This links only if libglslang was built with HLSL.
#define ENABLE_HLSL
#include <glslang/Public/ShaderLang.h>

int main() { glslang::TShader(EShLangVertex).setHlslIoMapping(true); }
