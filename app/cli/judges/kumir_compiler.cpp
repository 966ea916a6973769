#include <filesystem>
#include <optional>
#include <system_error>

#include "app/cli/framework/command_line.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/host/console_host.h"
#include "app/cli/judges/judges.h"
#include "app/cli/judges/kod_file.h"
#include "app/cli/judges/messages.h"
#include "interpreter/vm/machine.h"

namespace kletka::cli {
namespace {

// Kumir 2's own statuses.
constexpr auto kKumirCompileError = static_cast<ExitStatus>(1);
constexpr auto kKumirRunTimeError = static_cast<ExitStatus>(120);

/// The program and the files that it names, with their lengths and names.
constexpr std::size_t kMaxKodBytes = 4 * kMaxProgramBytes;

void writeExecutable(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  writeFile(path, bytes);
  std::error_code error;
  fs::permissions(toPath(path), fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add, error);
  if (error) throw InputError(Diagnostic{msg::kJudgeNotExecutable, {}, path});
}

ExitStatus compileToKod(const Arguments& arguments, Console& console) {
  const ProgramFile file = loadProgram(arguments.operands().front(), arguments, Reach::OwnFolder);
  KodProgram packed{.text = file.text, .forbidsNativeCode = arguments.has("no-jit")};
  CompileOptions options = file.options;
  options.loader = [&](const std::string& name) {
    std::optional<std::string> text = file.options.loader(name);
    if (text) packed.namedFiles[name] = *text;
    return text;
  };
  const Compilation compilation = compile(file.text, options);
  showRepairs(console, file, compilation);
  if (!compilation.ok()) {
    showCompileErrors(console, file, compilation);
    return kKumirCompileError;
  }

  const std::filesystem::path runner = executablePath();
  if (runner.empty()) throw InputError(msg::kJudgeNoOwnPath);
  const std::string beside = fromPath(toPath(file.path).replace_extension(".kod"));
  if (!arguments.has("out") && beside == file.path) throw InputError(Diagnostic{msg::kJudgeSourceIsKod, {}, beside});
  writeExecutable(arguments.value("out").value_or(beside), packKod(packed, fromPath(runner)));
  return ExitStatus::Success;
}

ExitStatus runKod(const Arguments& arguments, Console& console) {
  const std::string& path = arguments.operands().front();
  const KodProgram packed = readingFile(path, [&] { return unpackKod(readFile(path, kMaxKodBytes)); });
  ProgramFile file{path, packed.text};
  file.options.loader = [&](const std::string& name) -> std::optional<std::string> {
    const auto found = packed.namedFiles.find(name);
    if (found == packed.namedFiles.end()) return std::nullopt;
    return found->second;
  };
  const Compilation compilation = compile(file.text, file.options);
  if (!compilation.ok()) {
    showCompileErrors(console, file, compilation);
    return kKumirRunTimeError;
  }

  if (packed.forbidsNativeCode) forbidNativeCode();
  Field field;
  ConsoleHost host(console, DiskFileSystem(path, {}), std::nullopt, false);
  Machine machine(*compilation.bytecode, field, host);
  host.drive(machine);
  const std::optional<Diagnostic>& error = machine.outcome().error;
  if (!error) return ExitStatus::Success;
  showProgramError(console, *error, file, compilation);
  return kKumirRunTimeError;
}

constexpr Option kCompilerOptions[] = {
    {"out", {"куда записать результат", "where to write the result"}, ValueKind::OutputFile, {"ФАЙЛ.kod", "FILE.kod"}},
    kStrictOption,
    kEncodingOption,
};

constexpr Command kCompilerCommand{
    .name = "kumir2-bc",
    .summary = {"Сделать из программы исполняемый файл .kod, как компилятор КуМира 2.",
                "Make an executable .kod file of a program, as Kumir 2's compiler does."},
    .operands = {{"ПРОГРАММА", "PROGRAM"}, 1, 1},
    .options = kCompilerOptions,
    .example = "kumir2-bc -e=UTF-8 p.kum",
    .run = compileToKod,
};

constexpr Command kKodCommand{.operands = {{}, 1, 1}, .run = runKod};

}  // namespace

ExitStatus runKumirCompiler(std::vector<std::string> words) {
  // ejudge says UTF-8 of every submission, whatever the pupil saved, and UTF-8 is detected anyway.
  std::erase(words, "-e=UTF-8");
  for (std::string& word : words) {
    if (word.starts_with("-e=")) word.replace(0, 2, "--encoding");
    if (word.starts_with("-o=")) word.replace(0, 2, "--out");
  }
  return runCommandLine(kCompilerCommand, words);
}

ExitStatus runKodFile(const std::string& path) { return runCommandLine(kKodCommand, {"--", path}); }

}  // namespace kletka::cli
