#include "support/source.hpp"

#include "support/unicode.hpp"

namespace lens {
namespace {

std::vector<u32> findLineStarts(std::string_view text) {
  std::vector<u32> starts{text.starts_with(byteOrderMark) ? static_cast<u32>(byteOrderMark.size()) : 0};
  for (u32 i = 0; i < text.size(); i++) {
    const bool loneReturn = text[i] == '\r' && (i + 1 == text.size() || text[i + 1] != '\n');
    if (text[i] == '\n' || loneReturn) starts.push_back(i + 1);
  }
  return starts;
}

u32 utf16Length(std::string_view text) {
  u32 units = 0;
  for (const char character : text) {
    const auto byte = static_cast<u8>(character);
    if ((byte & 0xC0) != 0x80) units += byte >= 0xF0 ? 2 : 1;
  }
  return units;
}

} // namespace

SourceMap::SourceMap(const SourceMap* base) : base_(base), nextOffset_(base ? base->nextOffset_ : 1) {}

const SourceFile& SourceMap::add(std::string name, std::string text, bool isSystem) {
  const SourceLoc start{nextOffset_};
  // The end of a file is a place in it too.
  nextOffset_ += static_cast<u32>(text.size()) + 1;
  return *files_.emplace_back(std::make_unique<SourceFile>(std::move(name), std::move(text), start, isSystem));
}

const SourceFile* SourceMap::fileAt(SourceLoc loc) const {
  const auto after = std::ranges::upper_bound(files_, loc, {}, [](const auto& file) { return file->start; });
  if (after != files_.begin()) return std::prev(after)->get();
  return base_ ? base_->fileAt(loc) : nullptr;
}

Position SourceMap::position(SourceLoc loc) const {
  const SourceFile* file = fileAt(loc);
  if (!file) return {};
  if (file->lineStarts.empty()) file->lineStarts = findLineStarts(file->text);
  const u32 offset = std::max(loc.offset - file->start.offset, file->lineStarts.front());
  const auto nextLine = std::ranges::upper_bound(file->lineStarts, offset);
  const u32 lineStart = *std::prev(nextLine);
  return {file, static_cast<u32>(nextLine - file->lineStarts.begin()),
          utf16Length(std::string_view(file->text).substr(lineStart, offset - lineStart)) + 1};
}

std::string_view SourceMap::text(SourceRange range) const {
  const SourceFile* file = fileAt(range.begin);
  if (!file || range.end < range.begin || fileAt(range.end) != file) return {};
  return std::string_view(file->text)
      .substr(range.begin.offset - file->start.offset, range.end.offset - range.begin.offset);
}

} // namespace lens
