// A compiled program in the form that tests/clang-ro prints.
#pragma once

#include "shared_compiler.hpp"

#include <nlohmann/json.hpp>

namespace lens::testing {

/// `{classes, categories}`
nlohmann::json metadataJson(const Program& program);
/// Errors and warnings, as "file:line severity flag".
std::vector<std::string> diagnosticLines(const Program& program);

} // namespace lens::testing
