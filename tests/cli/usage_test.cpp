#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

class Usage : public testing::Test {
 protected:
  Usage() { folder_.write("p.kum", "алг\nнач\nвывод 1\nкон\n"); }

  /// What bash offers for the last of `words`.
  std::string completions(const std::string& words) const {
    const Launch launch{.environment = {{"PATH", kletkaBinary().parent_path().string() + ":/usr/bin:/bin"}}};
    return folder_
        .run({"bash", "-c",
              "source <(kletka manual bash); COMP_WORDS=(kletka " + words +
                  "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _kletka; echo \"${COMPREPLY[*]}\""},
             launch)
        .out;
  }

  ScratchFolder folder_;
};

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
  for (const std::string command : {"run", "check", "verify", "grade", "walk", "classroom", "task new", "manual"}) {
    EXPECT_TRUE(holds(folder_.kletka({"--help"}).out, command));
    const Finished help = folder_.run({"sh", "-c", "\"$0\" " + command + " --help --lang en", kletkaBinary()});
    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(holds(help.out, "Example:"));
  }
  EXPECT_TRUE(folder_.kletka({"--version"}).out.starts_with("kletka "));
  EXPECT_EQ(folder_.kletka({"help", "run"}).out, folder_.kletka({"run", "-h"}).out);
}

TEST_F(Usage, MistakesAreNamedAndExitWithTwo) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{}, "Команды:"},
      {{"task"}, "task export"},
      {{"verfy"}, "нужно verify?"},
      {{"p.kum"}, "kletka run p.kum"},
      {{"run"}, "Например"},
      {{"run", "p.kum", "q.kum"}, "«q.kum»"},
      {{"run", "p.kum", "--feild", "f"}, "нужно --field?"},
      {{"run", "p.kum", "--field"}, "После --field"},
      {{"run", "p.kum", "--field", "--json"}, "После --field"},
      {{"run", "p.kum", "--json=1"}, "без значения"},
      {{"run", "p.kum", "--max-steps", "1e3"}, "«1e3»"},
      {{"run", "p.kum", "--seed", "1", "--seed", "2"}, "один раз"},
      {{"run", "p.kum", "--lang", "de"}, "ru|en"},
      {{"run", "p.kum", "--encoding", "latin1"}, "koi8-r"},
      {{"run", "-", "--field", "-"}, "только один файл"},
      {{"run", "none.kum"}, "none.kum: ошибка: Нет такого файла"},
      {{"run", "."}, "Это папка"},
      {{"run", "p.kum", "--out", "no/such.fil"}, "нет такой папки"},
      {{"run", "p.kum", "--out", "./p.kum"}, "затёр бы"},
      {{"run", "p.kum", "--picture", "x.pdf"}, "x.pdf: ошибка: --picture записывает только файлы .svg, а не .pdf."},
      {{"task", "show", "step", "--picture", "x.PNG"}, "а не .png"},
      {{"run", "p.kum", "--out", "x.svg"}, "только файлы .fil"},
  };
  for (const auto& [words, message] : mistakes) {
    const Finished finished = folder_.kletka(words);
    EXPECT_EQ(finished.status, 2) << message;
    EXPECT_EQ(finished.out, "");
    EXPECT_TRUE(holds(finished.err, message));
  }
}

TEST_F(Usage, APictureMayHaveAnyNameThatPromisesNoOtherFormat) {
  for (const char* name : {"x.SVG", "x", "tmp.k3Zq"}) {
    EXPECT_EQ(folder_.kletka({"task", "show", "step", "--picture", name}).status, 0);
    EXPECT_TRUE(holds(folder_.read(name), "<svg"));
  }
}

TEST_F(Usage, TheLocaleChoosesTheLanguageUnlessAnOptionDoes) {
  const Launch english{.environment = {{"LANG", "en_GB.UTF-8"}}};
  EXPECT_TRUE(holds(folder_.kletka({"run", "x"}, english).err, "no such file"));
  EXPECT_TRUE(holds(folder_.kletka({"--lang", "ru", "run", "x"}, english).err, "Нет такого"));
  EXPECT_TRUE(holds(folder_.kletka({"run", "x", "--lang=en"}).err, "no such file"));
}

TEST_F(Usage, BashCompletesCommandsOptionsAndValues) {
  EXPECT_EQ(completions("ver"), "verify\n");
  EXPECT_EQ(completions("task ex"), "export\n");
  EXPECT_EQ(completions("run p"), "p.kum\n");
  EXPECT_EQ(completions("run p.kum --max"), "--max-steps\n");
  EXPECT_EQ(completions("walk r"), "right\n");
  EXPECT_EQ(completions("verify p.kum --task wall-pa"), "wall-passage\n");
}

TEST_F(Usage, InstallingGivesTheProgramAndItsManuals) {
  ASSERT_EQ(folder_.run({"cmake", "--install", kletkaBinary().parent_path(), "--prefix", "usr"}).status, 0);
  EXPECT_EQ(folder_.run({"usr/bin/kletka", "run", "p.kum"}).out, "1");
  EXPECT_TRUE(holds(folder_.read("usr/share/man/man1/kletka.1"), R"(\-\-max\-steps N)"));
  EXPECT_TRUE(holds(folder_.read("usr/share/man/ru/man1/kletka.1"), "КОД ЗАВЕРШЕНИЯ"));
  EXPECT_TRUE(folder_.has("usr/share/bash-completion/completions/kletka"));
  EXPECT_TRUE(holds(folder_.read("usr/share/zsh/site-functions/_kletka"), "--task[задача"));
}

}  // namespace
}  // namespace kletka::test
