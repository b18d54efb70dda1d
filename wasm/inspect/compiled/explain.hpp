#pragma once

#include "inspect/json.hpp"

namespace lens::inspect {

/// Spells out `text`. The kinds are those of `Explainable` in web/engine/types.
void writeExplanation(Json& json, std::string_view kind, std::string_view text);

/// "RO_IS_ARC | RO_META"
std::string roFlagNames(u32 flags);
/// "COPY_NONATOMIC"; a policy with no name, in hex.
std::string policyName(u64 policy);

} // namespace lens::inspect
