// args: -V --target-env vulkan1.3 -fpermissive
// expect: valid
// lacks: OpStore .* Aligned \d+\n
// why: A qualifier on what holds a reference reaches the accesses through it. A wider scope may take a narrower one.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(buffer_reference) buffer Cell { uint value; };
struct Holder { Cell cell; };
layout(binding = 0) uniform Table { Cell plain; };
layout(push_constant) coherent uniform Arguments { Cell given; };  // reports: QualifierNotAllowed
void through_struct(coherent Holder holder) { holder.cell.value = 1; }
void widely(coherent Cell cell) { cell.value = 2; }
void main() {
  through_struct(Holder(plain));
  workgroupcoherent Cell narrow = plain;
  widely(narrow);
  given.value = 3;
  coherent Holder local = Holder(plain);  // reports: QualifierNotAllowed
  local.cell.value = 4;
}
