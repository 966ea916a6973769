#pragma once

#include <string>
#include <string_view>

#include "verifier/authoring/from_drawing.h"

// Tasks for the executors other than the Robot, from the files that a teacher already has.
namespace kletka::authoring {

/// Whether a file of that name is a program, a `.vod` or a `.kz`.
bool givesExercise(std::string_view fileName);

/// From a program for Черепаха or Чертежник: to draw the same. From a `.vod`: to measure its amount. From a `.kz`: to
/// visit its flags, and to paint what `options.solution` paints; with neither, to stop where the solution does.
/// Throws InputError with the file's name.
CheckedTask exerciseFrom(const std::string& fileName, std::string_view text, DrawingOptions options);

}  // namespace kletka::authoring
