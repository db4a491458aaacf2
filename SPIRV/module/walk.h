#pragma once

#include "SPIRV/module/module.h"

// `visit(InstId)` may change an instruction and make new ones, but must not add to the list that is being walked.

namespace glslx::spirv {

template <class Visit>
void for_each_in_blocks(const Function& function, Visit&& visit) {
  for (const Block& block : function.blocks) {
    for (const InstId inst : block.instructions) visit(inst);
  }
}

template <class Visit>
void for_each_in_function(const Function& function, Visit&& visit) {
  visit(function.definition);
  for (const InstId inst : function.parameters) visit(inst);
  for (const InstId inst : function.variables) visit(inst);
  for_each_in_blocks(function, visit);
}

template <class Visit>
void for_each_in_functions(const Module& module, Visit&& visit) {
  for (const Function& function : module.functions()) for_each_in_function(function, visit);
}

/// Types, constants and global variables, then all functions.
template <class Visit>
void for_each_global_and_local(const Module& module, Visit&& visit) {
  for (const InstId inst : module.section(Section::Globals)) visit(inst);
  for_each_in_functions(module, visit);
}

/// Also the header's sections, and what stands outside blocks.
template <class Visit>
void for_each_instruction(const Module& module, Visit&& visit) {
  for (size_t section = 0; section < static_cast<size_t>(Section::Count); ++section) {
    for (const InstId inst : module.section(static_cast<Section>(section))) visit(inst);
  }
  for_each_in_functions(module, visit);
  for (const OutOfBlockInstruction& each : module.out_of_block()) visit(each.instruction);
}

}  // namespace glslx::spirv
