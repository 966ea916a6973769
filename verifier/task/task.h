#pragma once

#include <memory>
#include <string>
#include <vector>

#include "interpreter/library/builtins.h"
#include "verifier/task/family.h"

namespace kletka {

/// A family of fields, and what the Robot must do on every one of them.
struct Task {
  std::string name;  ///< The library name, or the file's name without folder and extension.
  std::string title;
  std::string text;
  std::string solution;         ///< Empty if there is none.
  bool partial = true;          ///< False: a wrong answer never earns 1 point.
  std::vector<Executor> allow;  ///< Besides Робот, Строки and Файлы.
  std::shared_ptr<const task::Family> family;
};

/// The exam gives 1 point for at most this many extra cells and as many missed ones.
inline constexpr int kForgivenCells = 10;

}  // namespace kletka
