#include "app/cli/commands/task_findings.h"

#include <fmt/format.h>

#include "app/cli/framework/show_diagnostic.h"
#include "base/escape.h"

namespace kletka::cli {

void showSigned(const std::string& sign, const Message& message, Console& console, Stream& out) {
  const std::string hint = escapeTerminal(message.hint(console.language()));
  out.writeLine(fmt::format("{} {}{}{}", sign, console.word(message), hint.empty() ? "" : " ", hint));
}

void showFindings(const std::string& name, const std::vector<authoring::Finding>& findings, Console& console,
                  Stream& out) {
  for (const auto& [check, soundness, what] : findings) {
    if (soundness == authoring::Soundness::Faulty) {
      out.write(out.style()(Ink::Red, "✗ ") + formatDiagnostic({what.message, what.span, name}, Severity::Error, "",
                                                               console.language(), out.style()));
      continue;
    }
    const bool isSound = soundness == authoring::Soundness::Sound;
    showSigned(isSound ? out.style()(Ink::Green, "✓") : out.style()(Ink::Yellow, "?"), what.message, console, out);
  }
}

}  // namespace kletka::cli
