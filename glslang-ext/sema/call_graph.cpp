#include "glslang-ext/sema/call_graph.h"

#include <vector>

namespace glslx {
namespace {

/// Walks the call graph in a loop, reporting cycles and finding what each function may reach.
class CallGraph {
 public:
  explicit CallGraph(Sema& sema) : sema_(sema), states_(sema.program.functions.size()) {}

  /// Code that the entry point does not reach may call what is only declared.
  void visit(const Call& root, bool is_reached) {
    enter(root, is_reached);
    while (!path_.empty()) {
      Function& caller = sema_.program.functions[path_.back().function];
      if (path_.back().next_call < caller.calls.size()) {
        enter(caller.calls[path_.back().next_call++], is_reached);
        continue;
      }
      for (const Call& call : caller.calls) {
        if (!caller.tangled_call.begin) caller.tangled_call = sema_.program.functions[call.callee].tangled_call;
      }
      states_[path_.back().function.index] = State::Done;
      path_.pop_back();
    }
  }

 private:
  enum class State : uint8_t { New, OnPath, Done };
  struct Step {
    FunctionId function;
    size_t next_call;
  };

  void enter(const Call& call, bool is_reached) {
    Function& callee = sema_.program.functions[call.callee];
    State& state = states_[call.callee.index];
    if (state == State::OnPath) sema_.report(Diag::Recursion, call.range, {callee.name});
    if (state != State::New) return;
    if (is_reached && !callee.body && !sema_.options.is_library && !sema_.was_reported(callee.name)) {
      sema_.report(Diag::UndefinedFunction, call.range, {callee.name});
      sema_.note(Diag::DeclaredHere, callee.range, {callee.name});
    }
    callee.is_reached = is_reached;
    state = State::OnPath;
    path_.push_back({call.callee, 0});
  }

  Sema& sema_;
  std::vector<State> states_;
  std::vector<Step> path_;
};

/// A parameter that lies in a descriptor heap has no type until a call says where.
bool can_stand_alone(const Sema& sema, const Function& function) {
  for (uint32_t index = 0; index < function.parameter_count; ++index) {
    const Type type = sema.types[sema.types.innermost(sema.program.variables[function.parameter(index)].type)];
    if (type.contains.has(Contains::Opaque) && !type.is_handle()) return false;
  }
  return true;
}

}  // namespace

void check_calls(Sema& sema) {
  CallGraph graph(sema);
  graph.visit({sema.program.entry_point.function, {}}, true);
  for (const Call& call : sema.deferred.initializer_calls) graph.visit(call, true);
  for (FunctionId id(0); sema.options.keeps_uncalled && id.index < sema.program.functions.size(); ++id.index) {
    Function& function = sema.program.functions[id];
    function.is_kept = !function.is_reached || sema.options.is_library;
    function.is_kept &= function.body && id != sema.program.entry_point.function && can_stand_alone(sema, function);
    if (function.is_kept) graph.visit({id, {}}, true);
  }
  for (uint32_t index = 0; index < sema.program.functions.size(); ++index) graph.visit({FunctionId(index), {}}, false);

  for (const Call& callback : sema.deferred.callbacks) {
    const Function& function = sema.program.functions[callback.callee];
    if (!function.tangled_call.begin) continue;
    sema.report(Diag::TangledCallback, callback.range, {function.name});
    sema.note(Diag::TangledCallHere, function.tangled_call);
  }
}

}  // namespace glslx
