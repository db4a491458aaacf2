#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The opcodes of NonSemantic.Shader.DebugInfo, less their `Debug`.
enum class DebugRecord : Word {
  InfoNone = 0,
  CompilationUnit = 1,
  TypeBasic = 2,
  TypePointer = 3,
  TypeArray = 5,
  TypeVector = 6,
  TypeFunction = 8,
  TypeComposite = 10,
  TypeMember = 11,
  GlobalVariable = 18,
  Function = 20,
  LexicalBlock = 21,
  Scope = 23,
  LocalVariable = 26,
  Declare = 28,
  Expression = 31,
  Source = 35,
  FunctionDefinition = 101,
  SourceContinued = 102,
  Line = 103,
  NoLine = 104,
  EntryPoint = 107,
  TypeMatrix = 108,
  TypeVectorId = 109,
  TypeCooperativeMatrix = 110,
};

}  // namespace glslx::spirv
