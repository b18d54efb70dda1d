// What can be said of a program without running it.
#pragma once

#include "driver/compiler.hpp"
#include "inspect/json.hpp"

namespace lens::inspect {

/// How much of each class and category is written.
enum class Detail : u8 { names, members };

void writeCompilation(Json& json, const Program& program, Detail detail);
/// The field `diagnostics`.
void writeDiagnostics(Json& json, const Program& program);
/// The field `merges`.
void writeMerges(Json& json, const Program& program);
void writeListings(Json& json, const Program& program);
/// The names that the scenario and the SDK declare.
void writeCompletions(Json& json, Compiler& compiler, const Scenario& scenario);

// These write fields into an open object, so that a running program's views can add their own.
void writeIvarFields(Json& json, const IvarRecord& ivar);
/// All but the method, ivar and property lists. The first `inheritedBytes` of an instance are the superclass's.
void writeRoFields(Json& json, const RoRecord& ro, std::string_view superclass, u32 inheritedBytes);

const char* severityName(Severity severity);
/// Two hex digits for each byte.
std::string hexBytes(std::string_view bytes);

} // namespace lens::inspect
