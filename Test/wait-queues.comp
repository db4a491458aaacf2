// args: -V --target-env vulkan1.3
// expect: silent
// has: OpLoopMerge .* MultipleWaitQueuesQCOM 0
// has: OpLoopMerge .* PeelCount\|MultipleWaitQueuesQCOM 3 2
// has: OpExtension "SPV_QCOM_multiple_wait_queues"
// upstream: capability `MultipleWaitQueuesQCOM` at `multiple_wait_queuesQCOM`: the hint needs it, and upstream leaves it out
#version 450
#extension GL_QCOM_multiple_wait_queues : require
#extension GL_EXT_control_flow_attributes2 : require
layout(binding = 0) buffer Values { int count; int values[]; };
void main() {
  [[multiple_wait_queuesQCOM]] for (int i = 0; i < count; ++i) values[i] = i;
  [[multiple_wait_queuesQCOM(2), peel_count(3)]] for (int i = 0; i < count; ++i) values[i] += i;
}
