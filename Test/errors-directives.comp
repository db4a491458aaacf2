// args: -V
// expect: error
#version 460
#version 450  // reports: MisplacedVersion
#warning old  // reports: UnknownDirective
#extension GL_EXT_bfloat16 enable  // reports: DirectiveExpected
#undef A B  // reports: ExtraTokensInDirective
#line 2147483648  // reports: LineNumberOutOfRange
#extension GL_EXT_no_such_thing : require  // reports: UnknownExtensionRequired
#extension all : enable  // reports: AllExtensionsEnabled
#error the tile must be square  // reports: ErrorDirective
void main() {}
