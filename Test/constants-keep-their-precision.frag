#version 310 es
// args: -V
// expect: silent
// why: An operation has the highest precision of its operands, and a part of a constant has the precision declared for it.
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = Op(FMul|IAdd)
// has: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpFSub
precision mediump float;
struct Camera { highp float far; highp vec2 size; highp float planes[2]; float gain; };
const Camera camera = Camera(1e5, vec2(2e5), float[](3e5, 4e5), 2.0);
const Camera cameras[2] = Camera[](camera, camera);
const highp float far = 5e5;
layout(location = 0) in float depth;
layout(location = 1) flat in int index;
layout(location = 0) out highp float results[6];
layout(location = 6) out highp int sum;
void main() {
  results[0] = depth * camera.far;
  results[1] = depth * camera.size.y;
  results[2] = depth * camera.planes[1];
  results[3] = depth * cameras[1].far;
  results[4] = depth * float[](far, far)[1];
  results[5] = depth - camera.gain;
  sum = index + gl_MaxComputeWorkGroupCount.x;
}
