// args: -V -R --amb --sbs gl_AtomicCounterBlock_2 uniform
// expect: error
#version 460
struct Layer { sampler2D colours[2]; float weight; };
uniform Layer layers[2];
uniform float scale;
uniform int scale;  // reports: Redefinition
layout(binding = 1) uniform float bound;  // reports: QualifierNotAllowed
layout(binding = 0) uniform atomic_uint counter;
layout(binding = 2) uniform atomic_uint misplaced;  // reports: CountersNeedBuffer
layout(binding = 3) uniform Block { Layer inner; };  // reports: TypeNotStorable
struct Counted { atomic_uint count; };  // reports: MisplacedCounter
void count(atomic_uint given) {}  // reports: MisplacedCounter
void change(out Layer layer) {}  // reports: QualifierNotAllowed
void use(Layer layer) {
  layer = layers[0];  // reports: NotWritable
}
void main() {
  Layer copy = layers[0];  // reports: OpaqueVariable
  texture(layers[gl_SampleID].colours[0], vec2(0));  // reports: HandleNotConstant
  texture(layers[0].colours[gl_SampleID], vec2(0));  // reports: HandleNotConstant
  use(layers[gl_SampleID]);  // reports: HandleNotConstant
  scale = 1;  // reports: NotWritable
  uint plain = 0;
  atomicCounterIncrement(plain);  // reports: CounterArguments
  atomicCounterAdd(counter);  // reports: CounterArguments
  plain = gl_VertexID;  // reports: WrongStage
}
