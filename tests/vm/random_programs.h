#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "base/random.h"
#include "world/field.h"

namespace kletka::test {

/// Each capital Latin letter in a form stands for any of its own forms. The first form of a letter must lead to an end.
using Grammar = std::map<char, std::vector<std::string>>;

inline std::string expand(const Grammar& grammar, const std::string& form, int depth, Random& random) {
  std::string text;
  for (const char letter : form) {
    const auto rule = grammar.find(letter);
    if (rule == grammar.end()) {
      text += letter;
    } else {
      const auto choice = static_cast<std::size_t>(depth > 0 ? random.below(rule->second.size()) : 0);
      text += expand(grammar, rule->second[choice], depth - 1, random);
    }
  }
  return text;
}

/// KLETKA_VM_ROUNDS asks for a longer search than the everyday one.
inline std::uint64_t propertyRounds() {
  const char* const rounds = std::getenv("KLETKA_VM_ROUNDS");
  return rounds ? std::strtoull(rounds, nullptr, 10) : 300;
}

inline std::string replacingAll(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// Each `#` is the start of a loop's pass.
inline std::string randomWanderingProgram(Random& random) {
  const Grammar grammar = {
      {'M', {"вправо", "вправо", "вниз", "влево", "вверх"}},
      {'C',
       {"справа свободно", "снизу свободно", "слева свободно", "клетка чистая", "клетка закрашена", "да", "к < 40",
        "(C и C)", "(C или C)"}},
      {'S',
       {"M\n", "M\n", "закрасить\n", "к := к + 1\n", "г := г + 1\n", "к := mod(к + 1, 3)\n", "помощник\n",
        "если справа свободно то вправо иначе M все\n", "если C то\nSSиначе\nSвсе\n", "нц пока C\n#SSкц\n",
        "нц 3 раза\n#Sкц\n", "если г = 70 то стоп все\n"}},
  };
  return expand(grammar, "использовать Робот\nцел г = 0\nалг\nнач\nцел к = 0\nнц пока C\n#SSSкц\nкон\n", 3, random) +
         expand(grammar, "алг помощник\nнач\nесли клетка чистая то M иначе M все\nкон\n", 1, random);
}

inline Field randomSparseField(Random& random) {
  Field field = random.below(4) == 0 ? Field::room(60, 60) : Field::endless();
  field.placeRobot({30, 30});
  for (int count = 0; count < 12; ++count) {
    // Half of them in line with the Robot, where it is likeliest to meet them.
    const Cell cell{random.between(0, 59), count % 2 == 0 ? 30 : random.between(0, 59)};
    if (random.below(2) == 0) {
      field.setPainted(cell);
    } else if (random.below(2) == 0) {
      field.setWall(cell, kSides[static_cast<std::size_t>(random.below(4))]);
    }
  }
  return field;
}

}  // namespace kletka::test
