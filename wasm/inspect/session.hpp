// The engine as its host sees it. Every string that it returns is JSON.
#pragma once

#include "driver/compiler.hpp"
#include "inspect/json.hpp"

namespace lens::inspect {

struct Line {
  std::string file;
  u32 line = 0;
};

/// `Motion` in web/engine/types.
struct Motion {
  std::string to;
  bool backward = false;
  std::string id;
  std::vector<Line> lines;
};

/// One run of one scenario. The compiler must outlive it.
class Session {
public:
  Session(Compiler& compiler, Scenario scenario);
  ~Session();

  /// Runs for a few milliseconds. True once there is nothing left to run.
  bool advance();
  u32 stepCount() const;
  /// As Engine::compile, with the linker's diagnostics too.
  std::string compilation() const;
  /// The same without the members of classes and categories.
  std::string outline() const;

  // These are for a run that has ended, or that will not be advanced again.
  std::string summary();
  std::string listings() const;
  std::string openingStep();
  std::string stepAt(const Line& line, u32 hit, u32 phase);

  // For these, `step` is below stepCount().
  /// `{value}`, or `{error}`. `name` is a method of `Moment` in web/engine/types.
  std::string view(std::string_view name, u32 step, Window window = {}, std::string_view subject = {});
  std::string seek(u32 step, const Motion& motion);

private:
  struct Running;

  void writeOutcome(Json& json) const;
  void writeView(Json& json, std::string_view name, u32 step, Window window, std::string_view subject);

  Scenario scenario_;
  std::unique_ptr<Program> program_;
  /// Null if the program did not link.
  std::unique_ptr<Running> running_;
};

class Engine {
public:
  std::string compile(const Scenario& scenario);
  std::string completions(const Scenario& scenario);
  static std::string explain(std::string_view kind, std::string_view text);
  std::unique_ptr<Session> start(Scenario scenario) {
    return std::make_unique<Session>(compiler_, std::move(scenario));
  }

private:
  Compiler compiler_;
};

} // namespace lens::inspect
