#include "StandAlone/vulkan/dispatch.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>
#include <random>

#include "StandAlone/command.h"
#include "StandAlone/files.h"
#include "StandAlone/vulkan/compute_pipeline.h"

#define VK(name) GLSLX_VULKAN(adapter_, name)

namespace glslx::command {
namespace {

/// After each buffer. They show a write beyond its end.
constexpr uint64_t kGuardBytes = 65'536;

constexpr size_t kFewestRepeats = 5;
constexpr size_t kMostRepeats = 1000;
constexpr std::chrono::milliseconds kEnoughTime(250);

/// Halves and floats of moderate size, so that arithmetic changes them. They vary, so that a copy from another guard
/// does.
std::string guard_of(size_t buffer) {
  std::minstd_rand generator(buffer + 1);
  std::string guard;
  while (guard.size() < kGuardBytes)
    guard.append(1, static_cast<char>(generator() >> 8)).append(1, static_cast<char>(0x3C | (generator() >> 8 & 3)));
  return guard;
}

/// A driver on the CPU runs the kernel in this process, so a wild address ends it.
class CrashReport {
 public:
  explicit CrashReport(const std::string& last_words) {
    output() = &last_words;
    for (size_t index = 0; index < kSignals.size(); ++index) earlier_[index] = std::signal(kSignals[index], report);
  }
  ~CrashReport() {
    for (size_t index = 0; index < kSignals.size(); ++index) std::signal(kSignals[index], earlier_[index]);
  }
  CrashReport(const CrashReport&) = delete;
  CrashReport& operator=(const CrashReport&) = delete;

 private:
  static constexpr std::array kSignals{SIGSEGV, SIGILL, SIGFPE, SIGABRT};

  /// A signal handler can reach nothing but a global.
  static std::atomic<const std::string*>& output() {
    static std::atomic<const std::string*> text;
    return text;
  }

  static void report(int /*signal*/) {
    // Each of the driver's threads may get here.
    static std::atomic_flag is_reported;
    while (is_reported.test_and_set()) continue;
    os::write_all(os::handle_of(Stream::Error),
                  "spirv-matrix: error: the Vulkan driver crashed; on a CPU device, the usual cause is an access "
                  "outside a buffer or an array\n");
    os::write_all(os::handle_of(Stream::Output), *output());
    std::_Exit(kExitFailure);
  }

  std::array<void (*)(int), kSignals.size()> earlier_{};
};

bool takes_addresses(const Workload& workload) {
  return std::ranges::any_of(workload.buffers, &BufferImage::is_addressed);
}

class Dispatcher {
 public:
  Dispatcher(const Adapter& adapter, const Pipeline& pipeline, const Workload& workload, const Schedule& schedule)
      : adapter_(adapter),
        pipeline_(pipeline),
        workload_(workload),
        schedule_(schedule),
        device_(adapter, pipeline, takes_addresses(workload)) {}

  Execution run() {
    ComputePipeline pipeline(adapter_, device_, pipeline_, workload_);
    result_.statistics = pipeline.statistics();
    if (make_buffers() && pipeline.make_sets(workload_, ranges()) && run_first(pipeline) && schedule_.is_timed)
      run_timed(pipeline);
    result_.fault = device_.fault();
    result_.is_stuck = device_.is_stuck();
    return std::move(result_);
  }

 private:
  /// A buffer on the device, and a copy that the host reaches.
  struct Pair {
    DeviceBuffer on_device;
    DeviceBuffer on_host;
    std::string guard;  ///< What follows the contents, unless the kernel writes past their end.
  };

  bool make_buffers() {
    for (const BufferImage& image : workload_.buffers) {
      const VkBufferUsageFlags usage =
          (image.is_uniform ? VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT : VK_BUFFER_USAGE_STORAGE_BUFFER_BIT) |
          (image.is_addressed ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0);
      Pair& pair = buffers_.emplace_back();
      pair.guard = guard_of(buffers_.size() - 1);
      device_.make_buffer(image.size + kGuardBytes, usage, /*is_for_host=*/false, pair.on_device);
      device_.make_buffer(image.size + kGuardBytes, 0, /*is_for_host=*/true, pair.on_host);
    }
    return !device_.fault();
  }

  /// Some drivers drop a write outside the bound range, so the range takes in the guard where the kernel cannot tell.
  std::vector<VkDescriptorBufferInfo> ranges() const {
    std::vector<VkDescriptorBufferInfo> all;
    for (size_t index = 0; index < buffers_.size(); ++index) {
      const BufferImage& image = workload_.buffers[index];
      const uint64_t most =
          image.is_uniform || pipeline_.measures_buffers ? image.size : adapter_.traits.most_storage_bytes;
      all.push_back({buffers_[index].on_device.handle, 0, std::min(image.size + kGuardBytes, most)});
    }
    return all;
  }

  void paint(const BufferImage& image, char* bytes) const {
    std::fill_n(bytes, image.size, '\0');
    for (const BufferImage::Piece& piece : image.pieces) std::ranges::copy(*piece.bytes, bytes + piece.offset);
    for (const BufferImage::Address& each : image.addresses) {
      const VkDeviceAddress address = buffers_[each.buffer].on_device.address + each.offset_in_buffer;
      std::memcpy(bytes + each.offset, &address, sizeof(address));
    }
  }

  void paint_buffers() {
    for (size_t index = 0; index < buffers_.size(); ++index) {
      paint(workload_.buffers[index], buffers_[index].on_host.mapped);
      std::ranges::copy(buffers_[index].guard, buffers_[index].on_host.mapped + workload_.buffers[index].size);
    }
  }

  void barrier(VkCommandBuffer commands) const {
    auto memory = blank<VkMemoryBarrier>(VK_STRUCTURE_TYPE_MEMORY_BARRIER);
    memory.srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT;
    memory.dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT;
    VK(vkCmdPipelineBarrier)
    (commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0,
     1, &memory, 0, nullptr, 0, nullptr);
  }

  enum class Copy : uint8_t { AllToDevice, WrittenToDevice, AllToHost };

  void copy(VkCommandBuffer commands, Copy which) const {
    barrier(commands);
    for (size_t index = 0; index < buffers_.size(); ++index) {
      if (which == Copy::WrittenToDevice && !workload_.buffers[index].may_be_written) continue;
      VkBuffer from = buffers_[index].on_host.handle;
      VkBuffer to = buffers_[index].on_device.handle;
      if (which == Copy::AllToHost) std::swap(from, to);
      const VkBufferCopy region{0, 0, workload_.buffers[index].size + kGuardBytes};
      VK(vkCmdCopyBuffer)(commands, from, to, 1, &region);
    }
    barrier(commands);
  }

  void launch(VkCommandBuffer commands, const ComputePipeline& pipeline) const {
    std::string push_constants(workload_.push_constants.size, '\0');
    paint(workload_.push_constants, push_constants.data());
    pipeline.bind(commands, push_constants);
    VK(vkCmdDispatch)(commands, workload_.groups[0], workload_.groups[1], workload_.groups[2]);
  }

  /// It gives the results, and warms the device up.
  bool run_first(const ComputePipeline& pipeline) {
    paint_buffers();
    const auto fill = [&](VkCommandBuffer commands) {
      copy(commands, Copy::AllToDevice);
      launch(commands, pipeline);
      copy(commands, Copy::AllToHost);
    };
    VkCommandBuffer commands = VK_NULL_HANDLE;
    if (!device_.record(fill, commands) || !device_.submit_and_wait(commands, schedule_.timeout_seconds)) return false;
    for (size_t index = 0; index < buffers_.size(); ++index) {
      const char* bytes = buffers_[index].on_host.mapped;
      const uint64_t size = workload_.buffers[index].size;
      result_.contents.emplace_back(bytes, size);
      if (std::string_view(bytes + size, kGuardBytes) != buffers_[index].guard) result_.overrun.push_back(index);
    }
    return true;
  }

  void run_timed(const ComputePipeline& pipeline) {
    paint_buffers();
    auto info = blank<VkQueryPoolCreateInfo>(VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO);
    info.queryType = VK_QUERY_TYPE_TIMESTAMP;
    info.queryCount = 2;
    VkQueryPool stamps = VK_NULL_HANDLE;
    device_.make(VK(vkCreateQueryPool), VK(vkDestroyQueryPool), info, stamps);
    const auto fill = [&](VkCommandBuffer commands) {
      VK(vkCmdResetQueryPool)(commands, stamps, 0, info.queryCount);
      copy(commands, Copy::WrittenToDevice);
      VK(vkCmdWriteTimestamp)(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stamps, 0);
      launch(commands, pipeline);
      VK(vkCmdWriteTimestamp)(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stamps, 1);
    };
    VkCommandBuffer commands = VK_NULL_HANDLE;
    device_.record(fill, commands);

    const auto start = std::chrono::steady_clock::now();
    const auto wants_more = [&](size_t count) {
      if (schedule_.repeats != 0) return count < schedule_.repeats;
      return count < kFewestRepeats || (count < kMostRepeats && std::chrono::steady_clock::now() - start < kEnoughTime);
    };
    while (wants_more(result_.seconds.size()) && device_.submit_and_wait(commands, schedule_.timeout_seconds)) {
      std::array<uint64_t, 2> ticks{};
      device_.check(VK(vkGetQueryPoolResults)(device_.handle(), stamps, 0, ticks.size(), sizeof(ticks), ticks.data(),
                                              sizeof(uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
                    "read the timestamps");
      result_.seconds.push_back(
          static_cast<double>((ticks[1] - ticks[0]) & (UINT64_MAX >> (64 - adapter_.timestamp_bits))) *
          adapter_.seconds_per_tick);
    }
  }

  const Adapter& adapter_;
  const Pipeline& pipeline_;
  const Workload& workload_;
  const Schedule& schedule_;
  LogicalDevice device_;
  std::vector<Pair> buffers_;
  Execution result_;
};

}  // namespace

Execution dispatch(const Adapter& adapter, const Pipeline& pipeline, const Workload& workload,
                   const Schedule& schedule) {
  const std::map<std::string, bool>& features = adapter.traits.usable.features;
  if (takes_addresses(workload) && !(features.contains("bufferDeviceAddress") && features.at("bufferDeviceAddress"))) {
    Execution refused;
    refused.fault = "a buffer's address needs the feature bufferDeviceAddress, which the device lacks";
    return refused;
  }
  const CrashReport report(schedule.report_of_crash);
  return Dispatcher(adapter, pipeline, workload, schedule).run();
}

}  // namespace glslx::command

#undef VK
