// Every view is written as JSON, in the shapes that web/engine/types.ts declares.
#pragma once

#include "support/message.hpp"
#include "support/origin.hpp"

namespace lens::inspect {

/// Written as "0x…", since a JSON number cannot hold 64 bits.
struct Hex {
  u64 value = 0;
};

/// The rows of a list that were asked for.
struct Window {
  std::size_t first(std::size_t total) const { return std::min<std::size_t>(start, total); }
  std::size_t end(std::size_t total) const { return first(total) + std::min<std::size_t>(count, total - first(total)); }

  u32 start = 0;
  u32 count = 100;
};

class Json {
public:
  /// Closes its object or array when it ends.
  class [[nodiscard]] Scope {
  public:
    Scope(Json& json, char closer) : json_(json), closer_(closer) {}
    Scope(const Scope&) = delete;
    ~Scope() { json_.close(closer_); }
    Json* operator->() const { return &json_; }

  private:
    Json& json_;
    char closer_;
  };

  /// Origins are most of a compilation's text, and `packed` writes each as a short array that web/engine unpacks.
  enum class Origins : u8 { plain, packed };

  explicit Json(const SourceMap* sources = nullptr, Origins origins = Origins::plain)
      : sources_(sources), origins_(origins) {}

  Scope object();
  Scope array();
  Json& key(std::string_view name);

  /// Bytes that are not UTF-8 pass through, and become U+FFFD when the result is decoded.
  void value(std::string_view text);
  void value(const std::string& text) { value(std::string_view(text)); }
  void value(const char* text) { value(std::string_view(text)); }
  void value(bool truth) { literal(truth ? "true" : "false"); }
  void value(std::nullptr_t) { literal("null"); }
  void value(i64 number);
  template <std::integral Number> void value(Number number) { value(static_cast<i64>(number)); }
  void value(Hex word);
  /// One string of a letter and numbers in hex, such as "g:1f:0".
  void words(char letter, std::span<const u64> numbers);
  /// Null for a null name.
  void value(Name name);
  /// Null outside the user's files.
  void value(SourceRange range);
  void value(const Origin& origin);
  void value(const Message& message);

  /// Any other type says how it is written with a member `write(Json&)`.
  template <class T> auto value(const T& item) -> decltype(item.write(*this)) { item.write(*this); }

  template <class T> void value(const std::optional<T>& item) { item ? value(*item) : value(nullptr); }

  template <class T> void value(const std::vector<T>& items) {
    const Scope list = array();
    for (const T& item : items) value(item);
  }

  template <class... T> void values(const T&... items) { (value(items), ...); }

  template <class T> Json& field(std::string_view name, const T& item) {
    key(name).value(item);
    return *this;
  }

  /// The fields of a message or a range, for an object that extends one.
  Json& fields(const Message& message);
  Json& fields(SourceRange range);

  /// `name: [...]`, with one call of `write` for each item.
  template <class Items, class Write> Json& list(std::string_view name, const Items& items, Write write) {
    const Scope scope = key(name).array();
    for (const auto& item : items) write(item);
    return *this;
  }

  /// `total` and `rows`, with one call of `write` for each index in the window.
  template <class Write> Json& rows(std::size_t total, Window window, Write write) {
    const Scope scope = field("total", total).key("rows").array();
    for (std::size_t index = window.first(total); index < window.end(total); index++) write(index);
    return *this;
  }

  std::string take();

private:
  /// Makes room for up to `size` bytes, writes the comma if one is due, and gives the place to write at.
  char* begin(std::size_t size);
  void grow(std::size_t extra);
  void end(const char* place, bool needsComma = true);
  void literal(std::string_view text);
  void pack(const Origin& origin);
  void close(char closer);
  /// Without a file outside the user's files.
  std::pair<Position, Position> positionsOf(SourceRange range) const;

  const SourceMap* sources_;
  Origins origins_;
  /// Longer than what has been written, so that each piece needs one check for room.
  std::string text_;
  std::size_t size_ = 0;
  bool needsComma_ = false;
};

/// Many rows of a view may have the same part. It is spelled out once, and later by its number: see
/// web/engine/repeats.ts.
class Repeats {
public:
  /// False if the subject is new, and so the caller's to write.
  bool write(Json& json, u64 subject);

private:
  std::unordered_map<u64, u64> numbers_;
};

/// The inverse of Hex. 0 for what is not a number.
u64 parseHex(std::string_view text);

} // namespace lens::inspect
