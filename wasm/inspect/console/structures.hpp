// objc4's structures, for the console: their fields and accessors in each version, over simulated memory.
#pragma once

#include "inspect/scene.hpp"

namespace lens::inspect {

/// A value of one of objc4's types. A structure is held by its address.
struct Typed {
  std::string type;
  u64 bits = 0;
};

/// Thrown when a command cannot be carried out.
struct ConsoleError {
  std::vector<Message> messages;
};

[[noreturn]] void refuse(const MessageKind& kind, MessageArguments arguments = {});

class Structures {
public:
  explicit Structures(const Scene& scene) : scene_(scene) {}

  /// Whether `type` is one of objc4's structures, or a pointer to one.
  bool knows(std::string_view type) const;
  bool isStructure(std::string_view type) const;

  /// `value.name`, `value->name`, or either as a call. The two operators are interchangeable.
  Typed member(Typed value, std::string_view name, u64 argument = 0) const;
  /// `pointer[index]`
  Typed element(const Typed& pointer, u64 index) const;
  std::string text(const Typed& value, const std::string& indent = "") const;

private:
  struct Field {
    std::string_view type;
    std::string_view name;
    u32 offset = 0;
  };

  std::vector<Field> fieldsOf(std::string_view type) const;
  u32 sizeOf(std::string_view type) const;
  Typed load(std::string_view type, Address address) const;
  std::optional<Typed> classAccessor(Address cls, Address bits, std::string_view name) const;
  std::optional<Typed> rwAccessor(Address rw, std::string_view name) const;
  std::optional<Typed> listAccessor(const Typed& value, std::string_view name, u64 argument) const;

  const Scene& scene_;
};

} // namespace lens::inspect
