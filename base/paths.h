#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths as UTF-8 text with `/`, which mean the same on a disk, in an archive and in the browser.
namespace kletka::paths {

/// The names between slashes of either kind, without empty ones and ".".
std::vector<std::string_view> split(std::string_view path);

/// "a/b" for "a/b/c", "/" for "/c" and "" for "c".
std::string_view folderOf(std::string_view path);
std::string_view nameOf(std::string_view path);
std::string join(std::string_view folder, std::string_view name);

/// Whether the path starts with a slash of either kind, or with a drive such as "C:".
bool isAbsolute(std::string_view path);

/// Where the path `written` leads from `folder`, by its text alone. ".." stops at the root of an absolute path; what
/// climbs above the start of a relative `folder` stays as "..".
std::string resolved(std::string_view folder, std::string_view written);

/// Whether `path` ends in `extension`, which is in lower case, in any case.
bool hasExtension(std::string_view path, std::string_view extension);

/// A file's name as text, whatever system made it: UTF-8, macOS's й and ё in two parts, or a Russian code page.
std::string inUtf8(std::string_view name);

}  // namespace kletka::paths
