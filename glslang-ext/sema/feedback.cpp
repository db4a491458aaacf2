#include "glslang-ext/sema/feedback.h"

#include <algorithm>
#include <map>

#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

uint32_t buffer_of(const Sema& sema, const Qualifiers& qualifiers) {
  return qualifiers.value(Qualifier::XfbBuffer).value_or(sema.declared.unit.feedback_buffer);
}

uint32_t stream_of(const Sema& sema, const Qualifiers& qualifiers) {
  return qualifiers.value(Qualifier::Stream).value_or(sema.declared.unit.stream);
}

bool check_buffer(Sema& sema, uint64_t buffer, SourceRange range) {
  const int32_t count = sema.options.limits.max_transform_feedback_buffers;
  if (std::cmp_less(buffer, count)) return true;
  sema.report(Diag::ValueOutOfRange, range, {"a transform feedback buffer", 0, count - 1, buffer});
  return false;
}

/// Any mention of transform feedback turns it on.
void note_mentions(Sema& sema, const Qualifiers& qualifiers, uint32_t buffer) {
  if (qualifiers.has(Qualifier::XfbBuffer)) check_buffer(sema, buffer, qualifiers.range(Qualifier::XfbBuffer));
  for (const Qualifier qualifier : {Qualifier::XfbBuffer, Qualifier::XfbOffset, Qualifier::XfbStride}) {
    if (qualifiers.has(qualifier)) sema.program.entry_point.modes.add(EntryMode::Feedback);
  }
  const std::optional<uint32_t> stride = qualifiers.value(Qualifier::XfbStride);
  if (!stride) return;
  const SourceRange range = qualifiers.range(Qualifier::XfbStride);
  const GivenNumber earlier = sema.declared.feedback_strides.emplace(buffer, GivenNumber{*stride, range}).first->second;
  if (earlier.value == *stride) return;
  sema.report(Diag::LayoutChanged, range, {range});
  sema.note(Diag::EarlierUse, earlier.range);
}

/// Components are packed, each at a multiple of its size. A struct is padded to its widest.
uint64_t captured_size(Program& program, TypeId type) {
  const Type shape = program.types[type];
  if (shape.is_array()) {
    const uint64_t count = std::max<uint64_t>(program.default_of(program.types.length(type)), 1);
    return std::min(count * captured_size(program, shape.element), Layout::kHugeSize);
  }
  if (!shape.is_struct()) return uint64_t{largest_scalar_size(shape)} * std::max(shape.component_count(), 1U);
  uint64_t size = 0;
  for (const Member& member : program.types.struct_of(type).members)
    size = round_up(size, largest_scalar_size(program.types[member.type])) + captured_size(program, member.type);
  return std::min(round_up(size, largest_scalar_size(shape)), Layout::kHugeSize);
}

class FeedbackBuffers {
 public:
  explicit FeedbackBuffers(Sema& sema) : sema_(sema) {}

  /// False if no part of the output is captured.
  bool capture(Variable& output) {
    const TypeId type = vertex_type(sema_.program, output);
    if (!sema_.types.is_block(type)) {
      if (output.slot.xfb_offset == Slot::kNone) return false;
      add(output.slot.xfb_buffer, {output.name, output.range, type, output.slot.xfb_offset, output.slot.stream});
      return true;
    }
    std::vector<Member>& members = sema_.types.edit_struct(sema_.types.innermost(type)).members;
    spread_offset(output, members);
    if (std::ranges::all_of(members, [](const Member& member) { return member.slot.xfb_offset == Slot::kNone; }))
      return false;
    // Each block of an array goes to the next buffer.
    const uint32_t count =
        location_count(sema_.program, type) / location_count(sema_.program, sema_.types.innermost(type));
    if (!check_buffer(sema_, uint64_t{output.slot.xfb_buffer} + count - 1, output.range)) return false;
    for (uint32_t element = 0; element < count; ++element) {
      for (const Member& member : members) {
        if (member.slot.xfb_offset == Slot::kNone) continue;
        add(output.slot.xfb_buffer + element,
            {member.name, member.range, member.type, member.slot.xfb_offset, output.slot.stream});
      }
    }
    return true;
  }

  void settle_strides() {
    for (const auto& [number, stride] : sema_.declared.feedback_strides) buffers_.try_emplace(number);
    for (auto& [number, buffer] : buffers_) settle_stride(number, buffer);
  }

  uint32_t stride(uint32_t buffer) { return static_cast<uint32_t>(buffers_[buffer].stride); }

 private:
  struct Capture {
    NameId name;
    SourceRange range;
    TypeId type;
    uint64_t offset;
    uint32_t stream;
    uint64_t end = 0;
  };
  struct Buffer {
    std::vector<Capture> captures;
    uint32_t alignment = 1;
    uint64_t stride = 0;
  };

  uint32_t alignment_of(TypeId type) const { return largest_scalar_size(sema_.types[type]); }

  /// The offset of a block captures all its members.
  void spread_offset(Variable& instance, std::vector<Member>& members) {
    uint64_t next = std::exchange(instance.slot.xfb_offset, Slot::kNone);
    if (next == Slot::kNone) return;
    std::vector<Member*> as_written;
    as_written.reserve(members.size());
    for (Member& member : members) as_written.push_back(&member);
    std::ranges::stable_sort(as_written, {}, &Member::redeclared_position);
    for (Member* each : as_written) {
      Member& member = *each;
      const uint32_t alignment = alignment_of(member.type);
      if (each == as_written[0] && member.slot.xfb_offset == Slot::kNone && next % alignment != 0)
        sema_.tolerate(Diag::FeedbackMisaligned, instance.range, {"this xfb_offset", alignment, next});
      next = round_up(next, alignment);
      if (member.slot.xfb_offset == Slot::kNone)
        member.slot.xfb_offset = static_cast<uint32_t>(std::min<uint64_t>(next, INT32_MAX));
      next = member.slot.xfb_offset + captured_size(sema_.program, member.type);
    }
  }

  void add(uint32_t number, Capture capture) {
    Buffer& buffer = buffers_[number];
    const uint32_t alignment = alignment_of(capture.type);
    if (capture.offset % alignment != 0)
      sema_.report(Diag::FeedbackMisaligned, capture.range, {"this xfb_offset", alignment, capture.offset});
    capture.end = capture.offset + captured_size(sema_.program, capture.type);
    const auto overlaps = [&](const Capture& other) {
      return capture.offset < other.end && other.offset < capture.end;
    };
    if (const auto other = std::ranges::find_if(buffer.captures, overlaps); other != buffer.captures.end()) {
      sema_.report(Diag::FeedbackOverlap, capture.range, {capture.name, capture.offset, number, other->name});
      sema_.note(Diag::DeclaredHere, other->range, {other->name});
    } else if (!buffer.captures.empty() && buffer.captures[0].stream != capture.stream) {
      sema_.report(Diag::FeedbackStreams, capture.range, {capture.name, buffer.captures[0].name});
    }
    buffer.alignment = std::max(buffer.alignment, alignment);
    buffer.captures.push_back(capture);
  }

  void settle_stride(uint32_t number, Buffer& buffer) {
    const auto last = std::ranges::max_element(buffer.captures, {}, &Capture::end);
    const auto given = sema_.declared.feedback_strides.find(number);
    const bool is_given = given != sema_.declared.feedback_strides.end();
    const SourceRange range = is_given ? given->second.range : buffer.captures.back().range;
    buffer.stride = is_given ? given->second.value : round_up(last->end, buffer.alignment);
    const int64_t widest = int64_t{sema_.options.limits.max_transform_feedback_interleaved_components} * 4;
    if (last != buffer.captures.end() && last->end > buffer.stride) {
      sema_.report(Diag::FeedbackPastStride, last->range, {last->name, last->end, buffer.stride});
      sema_.note(Diag::EarlierUse, range);
    } else if (buffer.stride % buffer.alignment != 0) {
      sema_.report(Diag::FeedbackMisaligned, range, {"this xfb_stride", buffer.alignment, buffer.stride});
    } else if (std::cmp_greater(buffer.stride, widest)) {
      sema_.report(Diag::FeedbackTooWide, range, {number, buffer.stride, widest});
    }
  }

  Sema& sema_;
  std::map<uint32_t, Buffer> buffers_;
};

}  // namespace

void set_output_defaults(Sema& sema, const Qualifiers& qualifiers) {
  sema.declared.unit.feedback_buffer = buffer_of(sema, qualifiers);
  sema.declared.unit.stream = stream_of(sema, qualifiers);
  note_mentions(sema, qualifiers, sema.declared.unit.feedback_buffer);
}

void inherit_output_defaults(Sema& sema, const Qualifiers& qualifiers, Variable& output) {
  if (!kFeedbackStages.has(sema.stage())) return;
  const uint32_t stream = stream_of(sema, qualifiers);
  output.slot.stream = stream != 0 ? stream : Slot::kNone;
  output.slot.xfb_buffer = buffer_of(sema, qualifiers);
  note_mentions(sema, qualifiers, output.slot.xfb_buffer);
}

void check_member_output(Sema& sema, const Qualifiers& block, const Qualifiers& qualifiers, Slot& slot) {
  for (const auto& [qualifier, inherited] : {std::pair(Qualifier::XfbBuffer, buffer_of(sema, block)),
                                             std::pair(Qualifier::Stream, stream_of(sema, block))}) {
    const SourceRange range = qualifiers.range(qualifier);
    if (qualifiers.value(qualifier).value_or(inherited) != inherited)
      sema.report(Diag::DiffersFromBlock, range, {range, inherited});
  }
  note_mentions(sema, qualifiers, buffer_of(sema, block));
  slot.stream = slot.xfb_buffer = slot.xfb_stride = Slot::kNone;
}

void settle_feedback(Sema& sema) {
  FeedbackBuffers buffers(sema);
  std::vector<Slot*> captured;
  for (const VariableId id : sema.program.globals) {
    Variable& variable = sema.program.variables[id];
    if (variable.storage != Storage::Output) continue;
    if (buffers.capture(variable)) {
      captured.push_back(&variable.slot);
    } else {
      variable.slot.xfb_buffer = variable.slot.xfb_stride = Slot::kNone;
    }
  }
  buffers.settle_strides();
  for (Slot* slot : captured) slot->xfb_stride = buffers.stride(slot->xfb_buffer);
}

}  // namespace glslx
