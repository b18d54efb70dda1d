#include "helpers/files.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace lens::testing {
namespace {

std::vector<std::string> entriesIn(const std::string& folder, std::filesystem::file_type type) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    if (entry.status().type() == type) names.push_back(entry.path().filename().string());
  std::ranges::sort(names);
  return names;
}

} // namespace

std::string readFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

bool fileExists(const std::string& path) { return std::filesystem::exists(path); }

std::vector<std::string> filesIn(const std::string& folder) {
  return entriesIn(folder, std::filesystem::file_type::regular);
}

std::vector<std::string> foldersIn(const std::string& folder) {
  return entriesIn(folder, std::filesystem::file_type::directory);
}

} // namespace lens::testing
