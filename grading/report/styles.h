// The style sheets that the build embeds.
#pragma once

#include <span>

#include "base/embedded_file.h"

namespace kletka {

/// report.css
std::span<const EmbeddedFile> embeddedReportStyle();

/// paper.css
std::span<const EmbeddedFile> embeddedPaperStyle();

}  // namespace kletka
