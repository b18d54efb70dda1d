// Reading test data. Tests run in the project's root, natively and under Node.
#pragma once

#include "support/base.hpp"

namespace lens::testing {

/// Throws if the file cannot be read.
std::string readFile(const std::string& path);

bool fileExists(const std::string& path);

/// The names of a folder's files, or of its folders, in byte order.
std::vector<std::string> filesIn(const std::string& folder);
std::vector<std::string> foldersIn(const std::string& folder);

} // namespace lens::testing
