// args: -V --target-env vulkan1.3 --amb
// expect: silent
// has: OpTensorReadARM .* NontemporalARM\|OutOfBoundsValueARM
// has: OpDecorate %\d+ NonWritable
// has: OpDecorate %\d+ NonReadable
// why: A tensor is bound, indexed and passed as an image is, and its rank may be specialized.
#version 460
#extension GL_ARM_tensors : require
layout(constant_id = 0) const uint kRank = 2;
uniform readonly tensorARM<int, 2> sources[2];
uniform writeonly tensorARM<int, kRank> target;
uniform tensorARM<bool, 1> flags;
int first_of_run(readonly tensorARM<int, 2> source, uint row) {
  int run[3];
  tensorReadARM(source, uint[](row, tensorSizeARM(source, 1) - 3), run,
                gl_TensorOperandsNonTemporalARM | gl_TensorOperandsOutOfBoundsValueARM, -1);
  return run[0];
}
void main() {
  bool is_set;
  tensorReadARM(flags, uint[](gl_WorkGroupID.x), is_set);
  uint at[kRank];
  at[0] = 1;
  at[1] = 2;
  tensorWriteARM(target, at, is_set ? first_of_run(sources[0], 0) : first_of_run(sources[1], 1));
}
