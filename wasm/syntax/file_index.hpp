// Which file an #import means.
#pragma once

#include "support/source.hpp"

namespace lens::syntax {

struct HeaderName {
  std::string_view path;
  bool isAngled = false;
};

class FileIndex {
public:
  explicit FileIndex(const SourceMap& sources);

  struct Match {
    const SourceFile* file = nullptr;
    /// A second file that fits as well.
    const SourceFile* rival = nullptr;
  };

  /// By path from the importing file, and otherwise by the longest shared ending. As on a Mac, case does not count.
  Match find(HeaderName header, const SourceFile* from) const;

private:
  struct Entry {
    const SourceFile* file;
    std::string path;
  };
  std::unordered_map<std::string, std::vector<Entry>> byFileName_;
};

/// Whether the header comes with Apple's SDKs, whether or not we model it.
bool isSystemHeader(HeaderName header);

/// Whether the built-in SDK stands in for this system header.
bool isModelledHeader(std::string_view path);

/// In lower case, without its dot.
std::string extensionOf(std::string_view path);

} // namespace lens::syntax
