// Source files share one space of byte offsets, so a place in any of them is a single integer.
#pragma once

#include "support/base.hpp"

#include <compare>

namespace lens {

struct SourceLoc {
  /// 0 is nowhere.
  u32 offset = 0;

  explicit operator bool() const { return offset != 0; }
  SourceLoc operator+(u32 bytes) const { return {offset + bytes}; }
  auto operator<=>(const SourceLoc&) const = default;
};

/// From `begin` up to, and not including, `end`.
struct SourceRange {
  SourceLoc begin;
  SourceLoc end;
};

struct SourceFile {
  std::string name;
  std::string text;
  SourceLoc start;
  /// Part of the built-in SDK, not of the user's scenario.
  bool isSystem = false;
  /// Filled when a position in the file is first asked for.
  mutable std::vector<u32> lineStarts;
};

/// Lines and columns count from 1. Columns are in UTF-16 units, as editors count them, and a BOM takes none.
struct Position {
  const SourceFile* file = nullptr;
  u32 line = 0;
  u32 column = 0;
};

/// Like NameTable, a map may extend a base that no longer changes.
class SourceMap {
public:
  explicit SourceMap(const SourceMap* base = nullptr);

  const SourceFile& add(std::string name, std::string text, bool isSystem = false);
  /// This map's own files, in the order added.
  std::span<const std::unique_ptr<SourceFile>> files() const { return files_; }

  const SourceFile* fileAt(SourceLoc loc) const;
  Position position(SourceLoc loc) const;
  /// The text of a range, or nothing if it is not within one file.
  std::string_view text(SourceRange range) const;

private:
  const SourceMap* base_;
  std::vector<std::unique_ptr<SourceFile>> files_;
  u32 nextOffset_;
};

} // namespace lens
