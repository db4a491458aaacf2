// args: -V
// expect: error
// why: Of the variables for samples, GL_ARB_gpu_shader5 has only gl_SampleMaskIn.
#version 330
#extension GL_ARB_gpu_shader5 : require
void main() {
  int covered = gl_SampleMaskIn[0];
  int id = gl_SampleID;  // reports: NeedsVersion
}
