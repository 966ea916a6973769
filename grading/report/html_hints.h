#pragma once

#include "grading/report/class_hints.h"
#include "grading/report/html_page.h"

// Hints in the HTML report.
namespace kletka::report {

/// «в одном шаге от верного», if the row has a hint.
void writeNearness(Page& page, const grading::Row& row);

/// A row's mistakes in words and its least fix as a difference, if it has one.
void writeFix(Page& page, const grading::Row& row);

/// The line to mark in a row's program: that of the cause if it is known, and otherwise that of the symptom.
int lineToMark(const Page& page, const grading::Row& row);

/// One card: the lesson, its pupils, and a typical fix or else a typical failure.
void writeLesson(Page& page, const LessonGroup& group);

}  // namespace kletka::report
