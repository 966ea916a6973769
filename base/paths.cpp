#include "base/paths.h"

#include <algorithm>
#include <cstddef>

#include "base/encoding.h"
#include "base/similar.h"
#include "base/utf.h"

namespace kletka::paths {
namespace {

bool isSlash(char byte) { return byte == '/' || byte == '\\'; }

bool hasDrive(std::string_view path) {
  return path.size() >= 2 && isLatinLetter(static_cast<unsigned char>(path[0])) && path[1] == ':';
}

/// "C:/", "//" for a network path, "/", or "" for a relative path.
std::string rootOf(std::string_view path) {
  if (hasDrive(path)) return std::string(path.substr(0, 2)) + '/';
  if (path.empty() || !isSlash(path[0])) return {};
  return path.size() > 1 && isSlash(path[1]) ? "//" : "/";
}

}  // namespace

std::vector<std::string_view> split(std::string_view path) {
  std::vector<std::string_view> names;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find_first_of("/\\"));
    if (!name.empty() && name != ".") names.push_back(name);
    path.remove_prefix(std::min(name.size() + 1, path.size()));
  }
  return names;
}

std::string_view folderOf(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return {};
  return path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string_view nameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string join(std::string_view folder, std::string_view name) {
  std::string path(folder);
  if (!path.empty() && path.back() != '/') path += '/';
  return path.append(name);
}

bool isAbsolute(std::string_view path) { return !rootOf(path).empty(); }

std::string resolved(std::string_view folder, std::string_view written) {
  std::string path = isAbsolute(written) ? rootOf(written) : std::string(folder);
  const std::size_t root = rootOf(path).size();
  while (path.size() > root && path.back() == '/') path.pop_back();
  for (const std::string_view name : split(written.substr(hasDrive(written) ? 2 : 0))) {
    const std::string_view last = nameOf(path);
    if (name != ".." || path.empty() || last == "." || last == "..") {
      path.append(last.empty() ? "" : "/").append(name);
    } else if (path.size() > root) {
      path.resize(std::max(folderOf(path).size(), root));
    }
  }
  return path;
}

bool hasExtension(std::string_view path, std::string_view extension) {
  const auto same = [](char wanted, char found) {
    return wanted == (found >= 'A' && found <= 'Z' ? found - 'A' + 'a' : found);
  };
  return path.size() >= extension.size() && std::equal(extension.rbegin(), extension.rend(), path.rbegin(), same);
}

std::string inUtf8(std::string_view name) {
  if (isValidUtf8(name)) return withComposedLetters(name);
  std::string text;
  for (std::size_t slash = 0; slash != std::string_view::npos; name.remove_prefix(slash + 1)) {
    slash = name.find('/');
    const std::string_view part = name.substr(0, slash);
    text += isValidUtf8(part) ? withComposedLetters(part) : decode(part, codePageOfName(part));
    if (slash != std::string_view::npos) text += '/';
  }
  return text;
}

}  // namespace kletka::paths
