// The engine for JavaScript. web/engine/wasm.d.ts has the types.
#include "inspect/session.hpp"

#include <emscripten/bind.h>
#include <malloc.h>

namespace {

using emscripten::val;
using namespace lens;
using namespace lens::inspect;

template <class Read> auto listFrom(const val& array, Read read) {
  std::vector<decltype(read(array))> items;
  for (u32 i = 0, count = array["length"].as<u32>(); i < count; i++) items.push_back(read(array[i]));
  return items;
}

std::string textFrom(const val& text) { return text.as<std::string>(); }

Line lineFrom(const val& line) { return {textFrom(line["file"]), line["line"].as<u32>()}; }

Scenario scenarioFrom(const val& scenario) {
  return {
      .files = listFrom(scenario["files"],
                        [](const val& file) { return ScenarioFile{textFrom(file["name"]), textFrom(file["text"])}; }),
      .runtime = static_cast<RuntimeVersion>(scenario["runtime"].as<u32>()),
      .arch = static_cast<Arch>(scenario["arch"].as<u32>()),
      .arc = scenario["arc"].as<bool>(),
      .mergeCategories = scenario["mergeCategories"].as<bool>(),
      .defines = listFrom(scenario["defines"],
                          [](const val& define) { return std::pair(textFrom(define[0]), textFrom(define[1])); }),
      .events = listFrom(scenario["events"], textFrom),
  };
}

/// A view of the bytes, valid until the next call: embind would search a string for NULs, twice, and decode it slowly.
val reply(std::string json) {
  static std::string latest;
  latest = std::move(json);
  return val(emscripten::typed_memory_view(latest.size(), reinterpret_cast<const u8*>(latest.data())));
}

template <auto write> val replyOf(Session& session) { return reply((session.*write)()); }

val compile(Engine& engine, const val& scenario) { return reply(engine.compile(scenarioFrom(scenario))); }

val completions(Engine& engine, const val& scenario) { return reply(engine.completions(scenarioFrom(scenario))); }

val explain(Engine& /*engine*/, const std::string& kind, const std::string& text) {
  return reply(Engine::explain(kind, text));
}

std::unique_ptr<Session> start(Engine& engine, const val& scenario) { return engine.start(scenarioFrom(scenario)); }

val stepAt(Session& session, const val& place) {
  return reply(session.stepAt(lineFrom(place), place["hit"].as<u32>(), place["phase"].as<u32>()));
}

val view(Session& session, const std::string& name, u32 step, u32 first, u32 count, const std::string& subject) {
  return reply(session.view(name, step, {first, count}, subject));
}

val seek(Session& session, u32 step, const val& motion) {
  return reply(session.seek(step, {textFrom(motion["to"]), motion["backward"].as<bool>(), textFrom(motion["id"]),
                                   listFrom(motion["lines"], lineFrom)}));
}

u32 heapBytesInUse() { return static_cast<u32>(mallinfo().uordblks); }

} // namespace

EMSCRIPTEN_BINDINGS(lens) {
  emscripten::class_<Engine>("Engine")
      .constructor()
      .function("compile", compile)
      .function("completions", completions)
      .function("explain", explain)
      .function("start", start);
  emscripten::class_<Session>("Session")
      .function("advance", &Session::advance)
      .function("stepCount", &Session::stepCount)
      .function("compilation", replyOf<&Session::compilation>)
      .function("outline", replyOf<&Session::outline>)
      .function("summary", replyOf<&Session::summary>)
      .function("listings", replyOf<&Session::listings>)
      .function("openingStep", replyOf<&Session::openingStep>)
      .function("stepAt", stepAt)
      .function("view", view)
      .function("seek", seek);
  emscripten::function("heapBytesInUse", heapBytesInUse);
}
