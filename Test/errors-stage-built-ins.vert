// args: -V --target-env vulkan1.3
// expect: error
// says: 'gl_FragCoord' exists only in fragment shaders
// says: 'gl_in' exists only in tessellation control, tessellation evaluation and geometry shaders
#version 460
out gl_PerVertex {
  vec4 gl_Position;
  vec2 gl_ClipDistance;  // reports: BadRedeclaration
  float gl_CullDistance[9];  // reports: TooManyDistances
  float gl_Size;  // reports: NotPerVertexMember
};
out gl_PerVertex { vec4 gl_Position; };  // reports: Redefinition
invariant gl_VertexIndex;  // reports: InvariantNotOutput
void place() { gl_Position = vec4(0); }
invariant gl_Position;  // reports: QualifiedAfterUse
void main() {
  gl_PointSize = 1;  // reports: LeftOutOfPerVertex
  int vertex = gl_VertexID;  // reports: OpenGlOnly
  vec4 pixel = gl_FragCoord;  // reports: WrongStage
  vec4 first = gl_in[0].gl_Position;  // reports: WrongStage
  discard;  // reports: WrongStage
}
