#include "vm/host_memory.hpp"

#include "support/limits.hpp"

#include <new>

namespace lens {

void keepMemoryInReserve() {
  static std::unique_ptr<char[]> reserve;
  if (!reserve) reserve.reset(new (std::nothrow) char[std::size_t{8} * limits::megabyte]);
  std::set_new_handler([] {
    reserve.reset();
    throw std::bad_alloc();
  });
}

} // namespace lens
