#include "syntax/file_index.hpp"

#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

constexpr std::string_view systemFolders =
    "objc dispatch malloc mach mach-o sys os libkern pthread arpa net netinet netinet6 simd uuid xpc Accelerate "
    "AddressBook AdSupport AppKit ApplicationServices AssetsLibrary AudioToolbox AVFoundation AVKit Carbon CFNetwork "
    "CloudKit Cocoa CommonCrypto Contacts EventKit Foundation GameKit GLKit HealthKit ImageIO IOKit JavaScriptCore "
    "LocalAuthentication MapKit MediaPlayer MessageUI Metal MetalKit MobileCoreServices Network OpenGL OpenGLES Photos "
    "PhotosUI QuartzCore SafariServices SceneKit Security SpriteKit StoreKit SystemConfiguration UIKit "
    "UniformTypeIdentifiers UserNotifications VideoToolbox WatchKit WebKit XCTest";

constexpr std::string_view systemHeaders =
    "assert ctype dlfcn errno execinfo fcntl float inttypes limits locale malloc math memory pthread setjmp signal "
    "stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string strings tgmath time unistd wchar "
    "Availability AvailabilityMacros Block MacTypes TargetConditionals";

std::string_view fileNameOf(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

/// In lower case, with a slash before each part and no `.` or `..`.
std::string normalized(std::string_view path) {
  std::string result;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == "..")
      result.resize(result.empty() ? 0 : result.rfind('/'));
    else if (!part.empty() && part != ".")
      result += concat("/", part);
  }
  for (char& c : result) c = toLower(c);
  return result;
}

} // namespace

FileIndex::FileIndex(const SourceMap& sources) {
  for (const auto& file : sources.files()) {
    const std::string path = normalized(file->name);
    byFileName_[std::string(fileNameOf(path))].push_back({file.get(), path});
  }
}

FileIndex::Match FileIndex::find(HeaderName header, const SourceFile* from) const {
  const std::string wanted = normalized(header.path);
  const auto named = byFileName_.find(std::string(fileNameOf(wanted)));
  if (named == byFileName_.end()) return {};
  const std::string_view importer = from ? std::string_view(from->name) : "";
  const std::string beside =
      normalized(concat(importer.substr(0, importer.size() - fileNameOf(importer).size()), header.path));
  // A user's String.h or runtime.h is not what <string.h> or <objc/runtime.h> means.
  const bool isSystem = !(from && from->isSystem) && isSystemHeader({header.path});
  Match best;
  int bestFit = 0;
  for (const auto& [file, path] : named->second) {
    if (isSystem && (header.isAngled || !path.ends_with(wanted))) continue;
    const int place = path == beside && !header.isAngled ? 4 : path == wanted ? 3 : path.ends_with(wanted) ? 2 : 1;
    const int fit = 2 * place + (fileNameOf(file->name) == fileNameOf(header.path) ? 1 : 0);
    if (fit > bestFit)
      best = {file};
    else if (fit == bestFit && file->name != best.file->name)
      best.rival = file;
    bestFit = std::max(fit, bestFit);
  }
  return best;
}

bool isSystemHeader(HeaderName header) {
  const std::string_view path = header.path;
  if (header.isAngled && !path.empty() && isLower(path[0])) return true;
  if (!path.contains('/')) return isListed(systemHeaders, path.substr(0, path.rfind('.')));
  const std::string_view folder = path.substr(0, path.find('/'));
  return isListed(systemFolders, folder) || (folder.starts_with("Core") && folder.size() > 4);
}

bool isModelledHeader(std::string_view path) {
  return isListed(
      "objc dispatch malloc Foundation UIKit AppKit Cocoa CoreGraphics assert ctype float limits math stdarg "
      "stdbool stddef stdint stdio stdlib string Availability Block TargetConditionals",
      path.substr(0, path.find_first_of("/.")));
}

std::string extensionOf(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  std::string extension(name.contains('.') ? name.substr(name.rfind('.') + 1) : "");
  for (char& c : extension) c = toLower(c);
  return extension;
}

} // namespace lens::syntax
