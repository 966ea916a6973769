#pragma once

#include <string>
#include <vector>

#include "app/cli/framework/console.h"
#include "base/diagnostic.h"
#include "verifier/authoring/audit.h"

namespace kletka::cli {

/// One line: the message and its hint after a sign.
void showSigned(const std::string& sign, const Message& message, Console& console, Stream& out);

/// A line for each finding on the task called `name`.
void showFindings(const std::string& name, const std::vector<authoring::Finding>& findings, Console& console,
                  Stream& out);

}  // namespace kletka::cli
