// Checks on the set of files, before any is parsed.
#include "support/limits.hpp"
#include "syntax/file_index.hpp"
#include "syntax/parse.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

bool withinLimits(const SourceMap& sources, Diagnostics& diagnostics) {
  const auto files = sources.files();
  if (files.size() > limits::files) {
    diagnostics.report(messages::tooManyFiles, files[limits::files]->start, {files.size(), limits::files});
    return false;
  }
  u64 bytes = 0;
  for (const auto& file : files) {
    bytes += file->text.size();
    if (bytes <= limits::sourceBytes) continue;
    diagnostics.report(messages::sourceTooLarge, file->start, {limits::sourceBytes / limits::megabyte});
    return false;
  }
  return true;
}

void checkEncoding(const SourceFile& file, Diagnostics& diagnostics) {
  const std::string_view text = file.text;
  for (u32 at = 0; at < text.size(); at++) {
    for (u64 eight = 0; at + sizeof eight < text.size(); at += sizeof eight) {
      std::memcpy(&eight, &text[at], sizeof eight);
      if (eight & 0x8080808080808080) break;
    }
    if (isAscii(text[at])) continue;
    const CodePoint point = decodeUtf8(text.substr(at));
    if (point.length == 0 || point.value == replacementCharacter) {
      diagnostics.report(point.length ? messages::lostCharacters : messages::notUtf8, file.start + at, {file.name});
      return;
    }
    at += point.length - 1;
  }
}

/// With a byte order mark, which a decoder may have replaced, or with a NUL beside each of the first letters.
bool looksLikeUtf16(std::string_view text) {
  for (const std::string_view mark : {"\xFF\xFE", "\xFE\xFF", "\uFFFD\uFFFD"})
    if (text.starts_with(mark)) return text.substr(mark.size(), 2).contains('\0');
  return text.size() >= 8 && text[0] && text[2] && text[4] && text[6] && !(text[1] | text[3] | text[5] | text[7]);
}

/// Reports why not.
bool isReadable(const SourceFile& file, Diagnostics& diagnostics) {
  const DiagnosticKind* refusal = nullptr;
  if (file.text.contains('\0'))
    refusal = looksLikeUtf16(file.text) ? &messages::notUtf8 : &messages::binaryFile;
  else if (isListed("mm cpp cc cxx", extensionOf(file.name)))
    refusal = &messages::cppFile;
  if (refusal)
    diagnostics.report(*refusal, file.start, {file.name});
  else
    checkEncoding(file, diagnostics);
  return !refusal;
}

/// The header of a line that starts with #import or #include, whatever conditions surround it.
std::optional<HeaderName> importAt(std::string_view text, std::size_t hash) {
  const std::size_t before = text.substr(0, hash).find_last_not_of(" \t");
  if (before != std::string_view::npos && !isNewline(text[before]) && text.substr(0, before + 1) != byteOrderMark)
    return std::nullopt;
  const std::string_view line = trimmed({&text[hash] + 1, std::strcspn(&text[hash] + 1, "\r\n")});
  const std::size_t opener = line.find_first_of("\"<");
  if (!(line.starts_with("import") || line.starts_with("include")) || opener == std::string_view::npos)
    return std::nullopt;
  const std::string_view rest = line.substr(opener + 1);
  return HeaderName{rest.substr(0, rest.find_first_of("\">")), line[opener] == '<'};
}

/// Finds the files that no compiled file imports, directly or not.
class ImportGraph {
public:
  explicit ImportGraph(const SourceMap& sources) {
    const FileIndex index(sources);
    for (const auto& file : sources.files()) nodes_[file.get()];
    for (const auto& file : sources.files()) {
      const std::string_view text = file->text;
      for (std::size_t hash = text.find('#'); hash != std::string_view::npos; hash = text.find('#', hash + 1)) {
        const std::optional<HeaderName> header = importAt(text, hash);
        const SourceFile* imported = header ? index.find(*header, file.get()).file : nullptr;
        if (!imported || imported == file.get()) continue;
        nodes_[file.get()].imports.push_back(imported);
        nodes_[imported].isImported = true;
      }
    }
  }

  void reach(const SourceFile* file) {
    if (std::exchange(nodes_[file].isReached, true)) return;
    for (const SourceFile* imported : nodes_[file].imports) reach(imported);
  }

  bool isReached(const SourceFile* file) { return nodes_[file].isReached; }
  bool isImported(const SourceFile* file) { return nodes_[file].isImported; }

private:
  struct Node {
    std::vector<const SourceFile*> imports;
    bool isImported = false;
    bool isReached = false;
  };
  std::unordered_map<const SourceFile*, Node> nodes_;
};

} // namespace

std::vector<const SourceFile*> findTranslationUnits(const SourceMap& sources, Diagnostics& diagnostics) {
  if (!withinLimits(sources, diagnostics)) return {};
  ImportGraph graph(sources);
  std::vector<const SourceFile*> readable, units, headers;
  for (const auto& file : sources.files()) {
    if (std::ranges::any_of(readable, [&](const SourceFile* earlier) { return earlier->name == file->name; }))
      diagnostics.report(messages::duplicateFile, file->start, {file->name});
    else if (isReadable(*file, diagnostics))
      readable.push_back(file.get());
  }
  for (const SourceFile* file : readable) {
    const std::string extension = extensionOf(file->name);
    if (extension == "m" || extension == "c")
      units.push_back(file);
    else if (extension == "h")
      headers.push_back(file);
    else if (extension == "pch")
      graph.reach(file);
    else if (!graph.isImported(file))
      diagnostics.report(messages::ignoredFile, file->start, {file->name});
  }
  for (const SourceFile* unit : units) graph.reach(unit);
  // The second round finds headers that only import each other.
  for (const bool evenIfImported : {false, true})
    for (const SourceFile* header : headers) {
      if (graph.isReached(header) || (graph.isImported(header) && !evenIfImported)) continue;
      graph.reach(header);
      units.push_back(header);
    }
  return units;
}

bool turnsArcOff(const SourceFile& file) {
  std::string_view text = file.text;
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
  return trimmed(text.substr(0, text.find_first_of("\r\n"))) == "// objc-lens: no-arc";
}

} // namespace lens::syntax
