#pragma once

#include <string>
#include <string_view>

// An answer that was typed into Moodle's editor.
namespace kletka::grading {

/// The text as the pupil saw it: paragraphs and breaks become lines, entities characters, and other markup goes.
std::string textOfHtml(std::string_view html);

/// Whether the text has a word that programs are made of, and so is more than a note to the teacher.
bool resemblesProgram(std::string_view text);

}  // namespace kletka::grading
