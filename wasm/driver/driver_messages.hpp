#pragma once

#include "support/diagnostics.hpp"

namespace lens::driver_messages {

constexpr DiagnosticKind notAnExpression{{"not-an-expression", "the console takes one expression"}};

} // namespace lens::driver_messages
