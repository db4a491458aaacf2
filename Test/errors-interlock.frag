// args: -V
// expect: error
#version 460
#extension GL_ARB_fragment_shader_interlock : require
void main() {
  endInvocationInterlockARB();  // reports: InterlockNotBegun
  beginInvocationInterlockARB();
  beginInvocationInterlockARB();  // reports: RepeatedInterlock
  if (gl_FrontFacing) endInvocationInterlockARB();  // reports: MisplacedCall
}
