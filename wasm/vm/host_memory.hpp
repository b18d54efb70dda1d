// A phone may refuse the engine memory well before a program reaches its heap limit.
#pragma once

namespace lens {

/// Sets some memory aside, and gives it up when an allocation fails, so that the run can still end and be read.
void keepMemoryInReserve();

} // namespace lens
