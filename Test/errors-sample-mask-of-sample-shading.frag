// args: -V
// expect: error
// why: GL_ARB_sample_shading has the variables for samples, but not gl_SampleMaskIn.
#version 330
#extension GL_ARB_sample_shading : require
void main() {
  gl_SampleMask[0] = gl_SampleID;
  int covered = gl_SampleMaskIn[0];  // reports: NeedsVersion
}
